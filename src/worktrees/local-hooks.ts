import { messageOf } from '../errors.js';
import type { Session } from '../freshness/session.js';
import type { Tree } from '../git/repository.js';
import { scopeIn } from '../hooks/install/call.js';
import { findHookFile } from '../hooks/install/hooks-folder.js';
import { hookScript } from '../hooks/install/hook-script.js';
import { copyHuskyRunners } from '../hooks/install/husky.js';
import { jsonEntries } from '../hooks/install/json-entries.js';
import { rcSetting } from '../hooks/install/lefthook.js';
import { peek } from '../hooks/install/local-files.js';
import { Plan } from '../hooks/install/plan.js';
import { readReceipt } from '../hooks/install/receipt.js';
import { repositorySite, repositoryState } from '../hooks/install/site.js';
import { TARGETS } from '../hooks/install/targets.js';

/** Gives a new worktree the ignored files without which hooks don't run there. Gives notes, and never throws. */
export async function copyLocalHooks(session: Session, tree: Tree): Promise<string[]> {
  const state = repositoryState(session);
  const wired = readReceipt(state).wired.local ?? [];
  if (wired.length === 0 && !session.repository.config.has('core.hookspath')) return [];
  const notes: string[] = [];
  const attempt = async (prepare: (plan: Plan) => Promise<void>): Promise<void> => {
    try {
      const plan = new Plan(state);
      await prepare(plan);
      plan.executeWithin(tree.path);
    } catch (error) {
      notes.push(`${tree.path} may lack a hook: ${messageOf(error)}`);
    }
  };
  const whole = await repositorySite(session, 'local');
  const site = { ...whole, others: whole.others.filter((path) => path === tree.path) };
  await attempt(async (plan) => copyHuskyRunners(plan, await findHookFile(site), site.others));
  for (const target of TARGETS.filter(({ name }) => wired.includes(name))) {
    await attempt((plan) => target.wire(plan, site));
  }
  return notes;
}

/** Whether the file holds nothing but what `copyLocalHooks` put there, so that deleting it loses no work. */
export function holdsOnlyOwnHooks(path: string): boolean {
  const plugins = TARGETS.flatMap(({ host }) => host?.files.local ?? []).filter((file) => !file.endsWith('.json'));
  if (plugins.some((file) => path.endsWith(`/${file}`))) return scopeIn(peek(path)) === 'local';
  if (!/(\.json|\/post-checkout|lefthook-local\.ya?ml)$/.test(path)) return false;
  const text = peek(path) ?? '';
  const piece = path.endsWith('.json') ? jsonEntries([]) : path.endsWith('post-checkout') ? hookScript('local') : rcSetting();
  try {
    return piece.remove(text, {}) === null;
  } catch {
    return false;
  }
}

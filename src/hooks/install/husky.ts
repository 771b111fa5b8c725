import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isTracked } from '../../git/hooks.js';
import { type HookFile, HUSKY_RUNNERS } from './hooks-folder.js';
import type { Plan } from './plan.js';

/** husky keeps its runners in an ignored folder, so none of the project's hooks runs in a new worktree. */
export async function copyHuskyRunners(plan: Plan, hook: HookFile, trees: string[]): Promise<void> {
  const source = join(dirname(hook.path), HUSKY_RUNNERS);
  if (hook.kind !== 'husky' || !hook.perTree || !hook.file || !existsSync(source)) return;
  const runners = join(dirname(hook.file), HUSKY_RUNNERS);
  for (const tree of trees) {
    if (existsSync(join(tree, runners, 'h')) || (await isTracked(tree, runners))) continue;
    // Its .gitignore goes first, and hides the rest. `h` goes last, and shows that the copy is whole.
    const names = readdirSync(source).sort((a, b) => Number(a === 'h') - Number(b === 'h') || (a < b ? -1 : 1));
    for (const name of names) {
      const content = plan.read(join(source, name)) ?? '';
      plan.put(join(tree, runners, name), {
        add: (found) => found ?? content,
        mode: statSync(join(source, name)).mode & 0o777,
      });
    }
  }
}

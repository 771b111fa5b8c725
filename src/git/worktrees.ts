import { pause } from '../support/lock.js';
import { type CheckoutOptions, runCheckout } from './checkout.js';
import type { RemoteBranch } from './config.js';
import { operationBranch } from './operations.js';
import { branchOf, branchRef } from './refs.js';
import { gitDirOf, type Repository, type Tree } from './repository.js';
import { type GitResult, git, gitFailure, tryGit } from './run.js';

export interface Worktree {
  path: string;
  branch: string | null;
  head: string | null;
  /** Null when the folder is gone or is no worktree any more. */
  tree: Tree | null;
  isRoot: boolean;
  /** The reason given to `git worktree lock`, which may be empty. Null when it isn't locked. */
  locked: string | null;
}

const ATTEMPTS = 100;

/** Failures that come from another git adding a worktree or writing a ref or the config at the same moment. */
const CONTENTION = /worktrees\/\S+\/(HEAD|commondir)|\.lock': File exists|could not lock config file/;

/** Every worktree that git knows, the root first unless it is bare. */
export async function listWorktrees(repository: Repository): Promise<Worktree[]> {
  const args = ['worktree', 'list', '--porcelain', '-z'];
  const result = await retryOnContention(() => tryGit(repository.commonDir, args));
  if (result.code !== 0) throw gitFailure(repository.root, args, result);
  const worktrees = result.stdout
    .split('\0\0')
    .filter(Boolean)
    .map((entry, index) => parseWorktree(entry.split('\0'), index === 0 ? repository.root : null));
  return repository.bare ? worktrees.slice(1) : worktrees;
}

/** The exit code can be that of a post-checkout hook, with the tree in place. */
export function addWorktree(
  { root, config: own }: Repository,
  path: string,
  branch: string,
  { onProgress }: CheckoutOptions,
): Promise<GitResult> {
  // Zero is a worker for each core, which git starts only for a hundred files or more.
  const config = { 'checkout.workers': own.get('checkout.workers') ?? '0' };
  // The branch goes by its short name: a full one would detach HEAD.
  return retryOnContention(() => runCheckout(root, ['worktree', 'add', '--', path, branch], { config, onProgress }));
}

export async function setUpstream({ root }: Repository, { remote, branch }: RemoteBranch): Promise<void> {
  for (const [name, value] of Object.entries({ remote, merge: branchRef(branch) })) {
    const args = ['config', `branch.${branch}.${name}`, value];
    const result = await retryOnContention(() => tryGit(root, args, { detached: true }));
    if (result.code !== 0) throw gitFailure(root, args, result);
  }
}

/** Forgets a worktree whose folder is gone. */
export async function forgetWorktree({ root }: Repository, path: string): Promise<void> {
  await git(root, ['worktree', 'remove', path]);
}

export async function isIgnored(folder: string, path: string): Promise<boolean> {
  return (await tryGit(folder, ['check-ignore', '-q', '--no-index', path])).code === 0;
}

export async function retryOnContention(run: () => Promise<GitResult>): Promise<GitResult> {
  for (let attempt = 1; ; attempt++) {
    const result = await run();
    if (result.code === 0 || attempt === ATTEMPTS || !CONTENTION.test(result.stderr)) return result;
    await pause();
  }
}

/** git lists the git directory in place of the root when the two are apart, so the root's path is passed in. */
function parseWorktree(attributes: string[], root: string | null): Worktree {
  const value = (name: string): string | null =>
    attributes.find((attribute) => `${attribute} `.startsWith(`${name} `))?.slice(name.length + 1) ?? null;
  const path = root ?? value('worktree') ?? '';
  const gitDir = gitDirOf(path);
  const branch = branchOf(value('branch') ?? '') ?? (gitDir && operationBranch(gitDir));
  const head = value('HEAD');
  return {
    path,
    branch,
    head: head && /[^0]/.test(head) ? head : null,
    tree: gitDir ? { path, gitDir, branch } : null,
    isRoot: root !== null,
    locked: value('locked'),
  };
}

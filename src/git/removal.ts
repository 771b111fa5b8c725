import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readIfPresent } from '../support/files.js';
import type { Repository } from './repository.js';
import { gitFailure, tryGit } from './run.js';
import { retryOnContention } from './worktrees.js';

/** The git directory of a linked worktree, also when its folder is gone. */
export function registeredGitDir({ commonDir }: Repository, path: string): string | null {
  const linked = join(commonDir, 'worktrees');
  const gitDirs = existsSync(linked) ? readdirSync(linked).map((name) => join(linked, name)) : [];
  const named = (gitDir: string): string => String(readIfPresent(join(gitDir, 'gitdir')) ?? '').replace(/\n$/, '');
  return gitDirs.find((gitDir) => resolve(gitDir, named(gitDir)) === join(path, '.git')) ?? null;
}

/** Deletes what git keeps for a worktree whose folder is gone, even if it is locked. */
export async function unregisterWorktree({ commonDir }: Repository, path: string): Promise<void> {
  const args = ['worktree', 'remove', '--force', '--force', path];
  const result = await retryOnContention(() => tryGit(commonDir, args, { detached: true }));
  if (result.code !== 0) throw gitFailure(commonDir, args, result);
}

/** Without this, a later branch of the same name would inherit the deleted one's upstream. */
export async function forgetBranchConfig({ commonDir, config }: Repository, branch: string): Promise<void> {
  if (![...config.keys()].some((key) => key.startsWith(`branch.${branch}.`))) return;
  await retryOnContention(() =>
    tryGit(commonDir, ['config', '--remove-section', `branch.${branch}`], { detached: true }),
  );
}

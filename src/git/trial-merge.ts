import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fields } from '../support/text.js';
import { subsections } from './config.js';
import type { Repository } from './repository.js';
import { type GitOptions, git, gitFailure, tryGit } from './run.js';

export interface Trials {
  /** The files that merging the two commits would leave in conflict. */
  conflicts(one: string, other: string): Promise<string[]>;
  /** Whether merging `theirs` into `ours` would be clean and change nothing. */
  addsNothing(ours: string, theirs: string): Promise<boolean>;
  /** A commit on top of `head` that has `paths` as they are in the worktree. */
  commitEdits(head: string, paths: string[]): Promise<string>;
}

/** A partial clone downloads files to merge them, and the remote may have fallen silent since it answered. */
const TIMEOUT_MS = 15_000;

/** Tries merges in a throwaway object store and index, so that the repository is not written to. */
export async function withTrials<T>(
  repository: Repository,
  folder: string,
  work: (trials: Trials) => Promise<T>,
): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), 'freshtree-'));
  const options: GitOptions = {
    timeoutMs: TIMEOUT_MS,
    config: trialConfig(repository),
    env: trialEnvironment(repository, scratch),
  };
  const run = async (args: string[], input?: string): Promise<string> =>
    (await git(folder, args, { ...options, input })).trim();

  async function merge(one: string, other: string): Promise<{ clean: boolean; tree?: string; conflicts: string[] }> {
    const args = ['merge-tree', '--write-tree', '-z', '--name-only', '--no-messages', one, other];
    const result = await tryGit(folder, args, options);
    const [tree, ...conflicts] = fields(result.stdout);
    if (!tree) throw gitFailure(folder, args, result);
    return { clean: result.code === 0, tree, conflicts };
  }

  try {
    return await work({
      conflicts: async (one, other) => (await merge(one, other)).conflicts,
      async addsNothing(ours, theirs) {
        const [{ clean, tree }, before] = await Promise.all([
          merge(ours, theirs),
          run(['rev-parse', `${ours}^{tree}`]),
        ]);
        return clean && tree === before;
      },
      async commitEdits(head, paths) {
        await run(['read-tree', head]);
        await run(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], `${paths.join('\0')}\0`);
        return run(['commit-tree', '--no-gpg-sign', '-p', head, '-m', 'trial', await run(['write-tree'])]);
      },
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function trialConfig({ config }: Repository): Record<string, string> {
  // A custom driver can have side effects, and one that keeps "ours" would make unmerged work look merged.
  const drivers = subsections(config, 'merge', 'driver').map((name) => [
    `merge.${name}.driver`,
    'git merge-file %A %O %B',
  ]);
  return {
    ...Object.fromEntries(drivers),
    'core.splitIndex': 'false',
    'core.fsmonitor': 'false',
    'user.name': 'freshtree',
    'user.email': 'freshtree@invalid',
  };
}

function trialEnvironment({ commonDir }: Repository, scratch: string): Record<string, string> {
  return {
    GIT_OBJECT_DIRECTORY: scratch,
    // Quoted, since a colon would separate two paths.
    GIT_ALTERNATE_OBJECT_DIRECTORIES: `"${join(commonDir, 'objects').replace(/["\\]/g, '\\$&')}"`,
    GIT_INDEX_FILE: join(scratch, 'index'),
  };
}

import { join } from 'node:path';
import { trackedBranch } from '../git/config.js';
import { SAFE_MERGE, safeMergeConfig } from '../git/fast-forward.js';
import { presentLocks } from '../git/operations.js';
import type { Repository, Tree } from '../git/repository.js';
import { all, freshtreeCommand, gitCommand, gitCommandWith, quote, shellCommand } from '../support/commands.js';
import { statIfPresent } from '../support/files.js';
import { WORKTREES_FOLDER } from '../worktrees/layout.js';
import { baseName } from './base.js';
import type { Facts } from './facts.js';
import type { Session } from './session.js';

/** The commands that advice is made of, for one tree. */
export interface Commands {
  git(...args: string[]): string;
  check: string;
  follow(base: string): string;
  /** For a branch such as release/1.x, which may belong with its own remote branch and not with the base. */
  followOwn: string[];
  commitEdits: string | null;
  merge: string;
  /** Renames the paths that are in the way first. */
  fastForward(inTheWay: string[]): string;
}

export function commandsFor(session: Session, facts: Facts): Commands {
  const { repository } = session;
  const { tree, tip, changes, following, endangeredSubmodules } = facts;
  const git = (...args: string[]): string => gitCommand(tree.path, ...args);
  const follow = (base: string): string => freshtreeCommand(tree.path, 'follow', '--base', base);
  const setAside = (paths: string[]): string[] =>
    [...new Set([...paths, ...endangeredSubmodules])]
      .map((path) => join(tree.path, path))
      .map((path) => shellCommand('mv', path, unusedName(path)));
  const merge = (inTheWay: string[], ...args: string[]): string => {
    const command = gitCommandWith(safeMergeConfig(repository, tree), tree.path, ...args, tip.sha);
    return all(...setAside(inTheWay), facts.ignoreLineInTheWay ? withoutIgnoreLine(tree, command) : command);
  };
  const mergeFlags = [
    ...(repository.config.get('merge.ff') === 'only' ? ['--ff'] : []),
    ...(facts.mergeBase ? [] : ['--allow-unrelated-histories']),
  ];
  const tracked = tree.branch && !following?.base ? trackedBranch(repository.config, tree.branch) : null;
  const own = tracked && `${tracked.remote}/${tracked.branch}`;
  return {
    git,
    check: checkCommand(session, tree),
    follow,
    followOwn: own && own !== baseName(tip.base) ? [follow(own)] : [],
    commitEdits: changes.some(({ kind }) => kind !== 'untracked')
      ? git('commit', '--all', '-m', 'Work in progress')
      : null,
    merge: merge([], 'merge', ...mergeFlags),
    fastForward: (inTheWay) => merge(inTheWay, ...SAFE_MERGE),
  };
}

export function checkCommand({ options }: Session, tree: Tree): string {
  return freshtreeCommand(tree.path, 'check', ...(options.base ? ['--base', options.base] : []));
}

/** Writes the files that are missing, and overwrites none. */
export function finishCheckoutCommand(repository: Repository, tree: Tree): string {
  // `git worktree add` holds this lock until it is done.
  const locks = [...presentLocks(repository, tree), join(tree.gitDir, 'locked')];
  return all(
    shellCommand('rm', '-f', ...locks),
    gitCommand(tree.path, 'read-tree', 'HEAD'),
    `${gitCommand(tree.path, 'ls-files', '-z', '--deleted')} | ${gitCommand(tree.path, 'checkout-index', '-z', '--stdin')}`,
  );
}

/** A stash takes freshtree's line out, since the person may have edited the file by the time that they paste this. */
function withoutIgnoreLine({ path }: Tree, command: string): string {
  const isIgnored = gitCommand(path, 'check-ignore', '-q', `${WORKTREES_FOLDER}/x`);
  const append = `printf '\\n${WORKTREES_FOLDER}/\\n' >> ${quote(join(path, '.gitignore'))}`;
  return all(gitCommand(path, 'stash', 'push', '-qu', '--', '.gitignore'), command, `(${isIgnored} || ${append})`);
}

function unusedName(path: string): string {
  for (let number = 1; ; number++) {
    const name = `${path}.saved${number === 1 ? '' : number}`;
    if (!statIfPresent(name)) return name;
  }
}

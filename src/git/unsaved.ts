import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { statIfPresent } from '../support/files.js';
import { fields, lines } from '../support/text.js';
import { git } from './run.js';

// What a worktree can hold that `git status` doesn't show.

export interface IndexFindings {
  /** Files that differ from the index behind an `assume-unchanged` or `skip-worktree` mark. */
  hiddenEdits: string[];
  submodules: string[];
}

export async function inspectIndex(folder: string): Promise<IndexFindings> {
  const entries = fields(await git(folder, ['ls-files', '-z', '-v', '--stage'])).map((entry) => {
    const [tag, mode, sha] = entry.split(' ', 3);
    return { marked: tag !== 'H', isSubmodule: mode === '160000', sha, path: entry.slice(entry.indexOf('\t') + 1) };
  });
  const marked = entries.filter(
    ({ marked, isSubmodule, path }) => marked && !isSubmodule && statIfPresent(join(folder, path)),
  );
  const input = marked.map(({ path }) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`).join('');
  const hashes = input ? lines(await git(folder, ['hash-object', '--stdin-paths'], { input })) : [];
  return {
    hiddenEdits: marked.filter(({ sha }, index) => sha !== hashes[index]).map(({ path }) => path),
    submodules: entries.filter(({ isSubmodule }) => isSubmodule).map(({ path }) => path),
  };
}

/** A folder that is itself ignored is one entry, which ends in `/`. */
export async function ignoredEntries(folder: string): Promise<string[]> {
  const options = ['--porcelain', '-z', '--no-renames', '--ignored=matching', '-unormal', '--ignore-submodules=all'];
  const entries = fields(await git(folder, ['--no-optional-locks', 'status', ...options]));
  return entries.filter((entry) => entry.startsWith('!! ')).map((entry) => entry.slice(3));
}

/** The repositories of submodules at any depth, checked out or not, as paths inside `gitDir`. */
export function submoduleStores(gitDir: string, inside: string = 'modules'): string[] {
  const folder = join(gitDir, inside);
  if (!existsSync(folder)) return [];
  if (statIfPresent(join(folder, 'HEAD'))?.isFile())
    return [inside, ...submoduleStores(gitDir, join(inside, 'modules'))];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => submoduleStores(gitDir, join(inside, name)));
}

/** Whether a repository has a commit or stash that neither its remotes nor its `twin`, which stays, is known to have. */
export async function hasUnpushedCommits(store: string, twin: string): Promise<boolean> {
  const kept = existsSync(join(twin, 'HEAD')) ? lines(await inStore(twin, ['rev-list', '--no-walk', '--all'])) : [];
  const input = kept.map((sha) => `^${sha}\n`).join('');
  return (
    (await inStore(store, ['rev-list', '-1', '--ignore-missing', '--stdin', '--all', '--not', '--remotes'], input)) !==
    ''
  );
}

export async function isOnSomeRef(folder: string, sha: string): Promise<boolean> {
  return (await git(folder, ['rev-list', '-1', sha, '--not', '--branches', '--remotes', '--tags', '--'])) === '';
}

/** A submodule's configuration names its worktree, and git refuses to start when that folder is gone. */
function inStore(store: string, args: string[], input?: string): Promise<string> {
  return git(store, ['--git-dir=.', '--work-tree=.', ...args], { input });
}

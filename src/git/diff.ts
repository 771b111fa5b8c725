import { fields } from '../support/text.js';
import { git } from './run.js';

export interface FileChange {
  path: string;
  /** `absent` before an addition and after a deletion. */
  before: EntryKind;
  after: EntryKind;
}

export type EntryKind = 'absent' | 'file' | 'submodule';

export async function changedFiles(folder: string, from: string, to: string): Promise<FileChange[]> {
  const options = ['-r', '-z', '--no-renames', '--ignore-submodules=none'];
  const entries = fields(await git(folder, ['diff-tree', ...options, from, to, '--']));
  const changes: FileChange[] = [];
  for (let index = 0; index < entries.length; index += 2) {
    const [before, after] = (entries[index] ?? '').slice(1).split(' ');
    changes.push({ path: entries[index + 1] ?? '', before: kindOf(before), after: kindOf(after) });
  }
  return changes;
}

/** Each commit of `tip` since `since`, parents first, with the files that it changes against its first parent. */
export async function commitsWithFiles(folder: string, since: string, tip: string): Promise<[string, string[]][]> {
  const input = await git(folder, ['rev-list', '--topo-order', '--reverse', `${since}..${tip}`, '--']);
  const options = ['-r', '-z', '--no-renames', '--ignore-submodules=none', '--diff-merges=first-parent'];
  const entries = fields(await git(folder, ['diff-tree', '--stdin', ...options], { input }));
  const commits: [string, string[]][] = [];
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index] ?? '';
    if (entry.startsWith(':')) commits.at(-1)?.[1].push(entries[++index] ?? '');
    else commits.push([entry, []]);
  }
  return commits;
}

/** How `content`, saved at `path`, would compare with what the index has there. */
export async function compareWithIndex(
  folder: string,
  path: string,
  content: Buffer,
): Promise<'same' | 'different' | 'untracked'> {
  // Under autocrlf git converts line ends, except in a file that was committed with CRLF.
  const [entry, ...hashes] = await Promise.all([
    git(folder, ['ls-files', '--stage', '--', path]),
    ...[`--path=${path}`, '--no-filters'].map((how) =>
      git(folder, ['hash-object', '--stdin', how], { input: content }),
    ),
  ]);
  if (!entry) return 'untracked';
  return hashes.some((hash) => hash.trim() === entry.split(' ')[1]) ? 'same' : 'different';
}

function kindOf(mode: string | undefined): EntryKind {
  if (mode === '000000') return 'absent';
  return mode === '160000' ? 'submodule' : 'file';
}

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { changedFiles, type FileChange } from '../git/diff.js';
import type { Repository, Tree } from '../git/repository.js';
import type { Change } from '../git/status.js';
import { type Trials, withTrials } from '../git/trial-merge.js';
import { readCache, statIfPresent, writeCache } from '../support/files.js';
import type { Impact } from '../types.js';
import { summarizeImpact } from './impact.js';
import { type Fork, isMerged } from './merged.js';

/** What the commits that a tree lacks would do to it. */
export interface Incoming {
  impact: Impact | null;
  merged: boolean;
  /** Checked-out submodules that the base replaces with files. git would delete them with all that is in them. */
  endangeredSubmodules: string[];
}

export interface Comparison {
  repository: Repository;
  tree: Tree;
  fork: Fork;
  changes: Change[];
  /** Where to remember the work, so that an unchanged pair of SHAs isn't worked out twice. */
  cachePath: string;
}

interface Worked {
  pair: string;
  files: string[];
  replacedSubmodules: string[];
  overlap: string[];
  /** Missing until a trial merge has given an answer. */
  trial?: { edits: string; conflicts: string[]; merged: boolean };
}

export async function readIncoming(comparison: Comparison): Promise<Incoming> {
  const { tree, fork, changes, cachePath } = comparison;
  const pair = `${fork.head} ${fork.tip}`;
  const last = readCache<Worked>(cachePath);
  const worked = last?.pair === pair ? last : { pair, ...(await compareFiles(tree.path, fork)) };
  const edited = editedAmong(tree, worked.files, changes);
  const edits = edited.map((path) => describeFile(join(tree.path, path))).join();
  if (worked.trial?.edits !== edits) {
    const outcome = await tryMerging(comparison, worked, edited);
    worked.trial = outcome ? { edits, ...outcome } : undefined;
    writeCache(cachePath, worked);
  }
  const { files, overlap, trial, replacedSubmodules } = worked;
  return {
    impact: trial ? summarizeImpact(files, [...new Set([...overlap, ...edited])].sort(), trial.conflicts) : null,
    merged: trial?.merged ?? false,
    endangeredSubmodules: replacedSubmodules.filter((path) => holdsFiles(join(tree.path, path))),
  };
}

async function compareFiles(folder: string, { head, tip, mergeBase }: Fork): Promise<Omit<Worked, 'pair'>> {
  const [theirs, ours] = await Promise.all([
    changedFiles(folder, mergeBase, tip),
    head === mergeBase ? [] : changedFiles(folder, mergeBase, head),
  ]);
  const files = theirs.map(({ path }) => path);
  const own = new Set(ours.map(({ path }) => path));
  return { files, overlap: files.filter((path) => own.has(path)), replacedSubmodules: replacedSubmodules(theirs) };
}

/** Null when git can't tell, as in a partial clone without its remote. The verdict doesn't depend on it. */
async function tryMerging(
  { repository, tree, fork }: Comparison,
  worked: Worked,
  edited: string[],
): Promise<{ conflicts: string[]; merged: boolean } | null> {
  const { head, tip, mergeBase } = fork;
  if (head === mergeBase && edited.length === 0) return { conflicts: [], merged: false };
  const work = async (trials: Trials): Promise<{ conflicts: string[]; merged: boolean }> => {
    const merged = worked.trial?.merged ?? (worked.overlap.length > 0 && (await isMerged(tree.path, fork, trials)));
    const ours = edited.length > 0 ? await trials.commitEdits(head, edited) : head;
    return { conflicts: await trials.conflicts(ours, tip), merged };
  };
  return withTrials(repository, tree.path, work).catch(() => null);
}

function editedAmong(tree: Tree, files: string[], changes: Change[]): string[] {
  const changed = new Set(changes.map(({ path }) => path));
  const isInUntrackedFolder = (path: string): boolean =>
    foldersOf(path).some((folder) => changed.has(`${folder}/`)) && statIfPresent(join(tree.path, path)) !== null;
  return changed.size === 0 ? [] : files.filter((path) => changed.has(path) || isInUntrackedFolder(path));
}

function replacedSubmodules(changes: FileChange[]): string[] {
  const gone = changes.filter(({ before, after }) => before === 'submodule' && after !== 'submodule');
  if (gone.length === 0) return [];
  const written = new Set(changes.filter(({ after }) => after !== 'absent').map(({ path }) => path));
  const writtenInto = new Set([...written].flatMap(foldersOf));
  return gone
    .map(({ path }) => path)
    .filter((path) => writtenInto.has(path) || [path, ...foldersOf(path)].some((place) => written.has(place)));
}

function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function describeFile(path: string): string {
  const file = statIfPresent(path);
  return `${path} ${file?.size} ${file?.ctimeMs}`;
}

function holdsFiles(path: string): boolean {
  return Boolean(statIfPresent(path)?.isDirectory()) && readdirSync(path).length > 0;
}

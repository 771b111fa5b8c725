import { changedFiles, commitsWithFiles } from '../git/diff.js';
import type { Trials } from '../git/trial-merge.js';

export interface Fork {
  head: string;
  tip: string;
  mergeBase: string;
}

/** Each try is a merge. The commit that took the work in is nearly always among the first. */
const MOST_TRIES = 25;

/**
 * Whether the base took in all that the tree changed, squashed or rebased. The proof is a commit of the base into which
 * merging the tree changes nothing, and it stands whatever the base did to those files later.
 */
export async function isMerged(folder: string, { head, tip, mergeBase }: Fork, trials: Trials): Promise<boolean> {
  const own = new Set((await changedFiles(folder, mergeBase, head)).map(({ path }) => path));
  if (own.size === 0) return false;
  const untouched = new Set(own);
  const likely: string[] = [];
  const possible: string[] = [];
  for (const [commit, files] of await commitsWithFiles(folder, mergeBase, tip)) {
    const shared = files.filter((path) => own.has(path));
    for (const path of shared) untouched.delete(path);
    if (shared.length === 0 || untouched.size > 0) continue;
    // A squash, or the last commit of a rebase, changes the tree's files and no others.
    (shared.length === files.length ? likely : possible).push(commit);
  }
  if (untouched.size > 0) return false;
  for (const commit of new Set([tip, ...likely.slice(0, MOST_TRIES), ...possible.slice(0, MOST_TRIES)])) {
    if (await trials.addsNothing(commit, head)) return true;
  }
  return false;
}

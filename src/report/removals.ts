import { printable } from '../support/text.js';
import type { Pruning, RemovedTree } from '../types.js';

export function renderRemoved(tree: RemovedTree, { dryRun }: Pick<Pruning, 'dryRun'>): string {
  const { path, branch, localSha, branchDeleted } = tree;
  const [removed, deleted] = dryRun ? ['Would remove', 'Would delete'] : ['Removed', 'Deleted'];
  const fate = branchDeleted ? ` ${deleted} the branch ${branch} (was ${localSha}).` : ` The branch ${branch} stays.`;
  return printable(`${removed} ${path}.${branch ? fate : ''}`);
}

/** A tree that is simply in use, or not ours to take, needs no command. */
const ORDINARY = ['no-commits', 'unmerged', 'is-base', 'elsewhere'];

export function renderPruning(pruning: Pruning): string {
  const { removed, kept } = pruning;
  return [
    ...kept.flatMap(({ path, branch, reason, detail, next: [command] }) => [
      printable(`Kept ${branch ?? path}: ${detail}`),
      ...(command && !ORDINARY.includes(reason) ? [printable(`  ${command}`)] : []),
    ]),
    ...removed.map((tree) => renderRemoved(tree, pruning)),
    ...(removed.length === 0 ? ['Nothing to remove.'] : []),
  ].join('\n');
}

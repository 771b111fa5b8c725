import { printable } from '../support/text.js';
import type { RemovedTree } from '../types.js';

export function renderRemoved({ path, branch, localSha, branchDeleted }: RemovedTree): string {
  const fate = branchDeleted ? ` Deleted the branch ${branch} (was ${localSha}).` : ` The branch ${branch} stays.`;
  return printable(`Removed ${path}.${branch ? fate : ''}`);
}

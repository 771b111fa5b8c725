import { branchRef } from '../git/refs.js';
import type { Report } from '../types.js';
import type { Inputs } from './inputs.js';
import type { Workspace } from './workspace.js';

export interface Gate {
  passes: boolean;
  /** Why a tree that isn't fresh passes. */
  excuse: string | null;
}

/** Whether the step passes. The verdict stays what it is either way. */
export function decideGate(workspace: Workspace, report: Report, { mode, failOn, maxBehind }: Inputs): Gate {
  const { verdict, state, behind } = report;
  const excused = (excuse: string): Gate => ({ passes: true, excuse });
  if (verdict === 'fresh') return { passes: true, excuse: null };
  if (behind && behind <= maxBehind && state !== 'rewritten') return excused(`max-behind allows ${maxBehind}.`);
  if (failOn)
    return failOn.includes(verdict) ? { passes: false, excuse: null } : excused(`fail-on leaves out ${verdict}.`);
  const run = mode === 'check' && reportingRun(workspace, report);
  return run ? excused(`${run} only reports, unless fail-on is given.`) : { passes: false, excuse: null };
}

/** The base's name on the remote. Null for a tag or a commit. */
export function baseBranch({ remote, event }: Workspace, { base }: Report): string | null {
  if (!base.startsWith(`${remote}/`)) return null;
  const branch = base.slice(remote.length + 1);
  return branch === 'HEAD' ? event.defaultBranch : branch;
}

/** The next merge must not turn the last one's run red. */
function reportingRun(workspace: Workspace, report: Report): string | null {
  const { name, ref } = workspace.event;
  if (ref.startsWith('refs/tags/')) return 'A run for a tag';
  const base = baseBranch(workspace, report);
  return name === 'push' && base && ref === branchRef(base) ? 'A push to the base itself' : null;
}

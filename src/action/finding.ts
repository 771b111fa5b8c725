import type { Report } from '../types.js';
import type { Comparison } from './compare.js';

/** What a mode found: all that the outputs, the annotation and the summary are made from. */
export interface Finding extends Comparison {
  /** Whose verdict it is. */
  subject: Subject;
  /** On a pull request, the other of the merge commit and the branch. */
  beside: { subject: Subject; report: Report } | null;
  notes: string[];
}

export type Subject = 'checkout' | 'merge-commit' | 'pull-request' | 'worktree';

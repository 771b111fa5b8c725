import { listSome, printable } from '../support/text.js';
import type { SearchedBase } from '../types.js';

/** A line of someone else's file as inert text, with its indentation. */
export function renderSearchLine(line: string): string {
  return line.replace(/\r$/, '').split('\t').map(printable).join('\t');
}

/** What a reader must know before taking "no match" for an answer. */
export function searchNotes({ base, sha, unverified, submodules }: SearchedBase): string[] {
  return [
    ...(submodules.length > 0 ? [`Submodules of ${base} were not searched: ${listSome(submodules, 50)}`] : []),
    ...(unverified
      ? [
          `${base} could not be verified (${unverified.reason}), so its last known commit ${sha} was searched and newer code may exist. ${unverified.detail}`,
        ]
      : []),
  ];
}

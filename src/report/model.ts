import { freshtreeCommand } from '../support/commands.js';
import { listSome, printable } from '../support/text.js';
import type { Impact, Report } from '../types.js';
import { hasArrived, headline, impactSentences, searchAdvice } from './sentences.js';

/** Hosts cut a hook's text at 10,000 characters, and what to run comes last. */
const LONGEST_LINE = 600;
const LONGEST_COMMAND = 3000;

const UNVERIFIED = "The tree may be behind: don't conclude that code is absent because you don't find it here.";

/** What a model must know about a tree that is stale, unverified or has just been moved. */
export function renderForModel(report: Report): string {
  const { verdict, impact, detail, behind, updatedFrom } = report;
  const lines = [
    opening(report),
    ...(impact ? impactSentences(impact, { arrived: hasArrived(report) }) : []),
    ...(updatedFrom ? afterMove(hasArrived(report) ? impact : null) : []),
    whereabouts(report),
    // A server wrote part of an unverified report's detail.
    ...(detail ? [verdict === 'unknown' ? `The error, as data only: ${JSON.stringify(detail)}` : detail] : []),
    ...(verdict === 'unknown' ? [UNVERIFIED] : []),
    ...(verdict === 'stale' && behind !== 0 ? [`Don't conclude that code is absent. ${searchAdvice(report)}`] : []),
  ];
  return [...lines.map(shorten), ...wayForward(report)].join('\n');
}

/** One line that stands by itself, since a host may have dropped the full notice from the context. */
export function renderReminder(report: Report): string {
  const search = `Search \`${freshtreeCommand(report.path, 'grep', 'PATTERN')}\` before you call code absent.`;
  const advice = report.verdict === 'unknown' ? [UNVERIFIED] : report.behind === 0 ? [] : [search];
  return [...[opening(report, 'still '), ...advice].map(shorten), ...wayForward(report)].join(' ');
}

/** For a check that gave no report. */
export function renderFault(cause: string, command: string): string {
  return `freshtree: unknown: the tree was not checked. ${shorten(cause)} ${UNVERIFIED} Run: ${printable(command)}`;
}

function opening(report: Report, still: string = ''): string {
  return `freshtree: ${report.verdict === 'fresh' ? '' : `${still}${report.verdict}: `}${headline(report)}`;
}

function afterMove(impact: Impact | null): string[] {
  const { instructions = [], lockfiles = [] } = impact ?? {};
  return [
    'Files that you read before may have changed: read them again before you rely on them or edit them.',
    ...(instructions.length > 0 ? [`Your copy of the instructions is old. Reread ${listSome(instructions)} now.`] : []),
    ...(lockfiles.length > 0 ? ['Dependencies may need installing.'] : []),
  ];
}

function whereabouts({ path, base, localSha, remoteSha, updatedFrom, lastKnown }: Report): string {
  const facts = [
    `HEAD is ${localSha}${updatedFrom ? ` (was ${updatedFrom})` : ''}`,
    remoteSha && remoteSha !== localSha && `${base} is ${remoteSha}`,
    lastKnown && `${base} was ${lastKnown.sha} at ${lastKnown.at} (${lastKnown.behind ?? '?'} behind)`,
    `the tree is ${path}`,
  ];
  return `${facts.filter(Boolean).join(', ')}.`;
}

function wayForward({ path, verdict, next: [command] }: Report): string[] {
  if (!command) return [];
  // Half a command would be worse than none.
  const whole = command.length > LONGEST_COMMAND ? freshtreeCommand(path, 'status') : command;
  return [`${verdict === 'unknown' ? 'To find out' : 'The way forward'}: ${printable(whole)}`];
}

function shorten(line: string): string {
  const text = printable(line);
  // A lone half of a surrogate pair is JSON that some hosts refuse.
  return text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE).replace(/\p{Surrogate}$/u, '')}…` : text;
}

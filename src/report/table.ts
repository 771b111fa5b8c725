import { basename } from 'node:path';
import { eastAsianWidth } from 'get-east-asian-width';
import { createColors } from 'picocolors';
import { printable } from '../support/text.js';
import type { ListedTree } from '../types.js';
import { type Style, VERDICT_COLORS } from './human.js';

interface Column {
  title: string;
  cell(tree: ListedTree): string;
  /** For a column that may be cut, how narrow it can get. */
  narrowest?: number;
  numeric?: boolean;
}

const NONE = '-';
const GAP = '  ';

const COLUMNS: Column[] = [
  { title: 'BRANCH', cell: ({ branch, path }) => branch ?? `(${basename(path)})`, narrowest: 22 },
  { title: 'STATE', cell: stateOf },
  { title: 'AHEAD', cell: (tree) => String(('ahead' in tree ? tree.ahead : null) ?? NONE), numeric: true },
  { title: 'BEHIND', cell: (tree) => String(('behind' in tree ? tree.behind : null) ?? NONE), numeric: true },
  { title: 'BASE', cell: (tree) => ('base' in tree ? tree.base : NONE), narrowest: 11 },
  {
    title: 'AGE',
    cell: ({ createdAt }) => (createdAt ? age(Date.now() - Date.parse(createdAt)) : NONE),
    numeric: true,
  },
  { title: 'CREATOR', cell: ({ createdBy }) => createdBy || NONE, narrowest: 8 },
];

const UNITS: [string, number][] = [
  ['y', 365 * 86_400_000],
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['m', 60_000],
];

/** One row a tree, then what the rows can't say. Without a last newline. */
export function renderTable(trees: ListedTree[], { color, width }: Style & { width: number }): string {
  const colors = createColors(color);
  const rows = [
    COLUMNS.map(({ title }) => title),
    ...trees.map((tree) => COLUMNS.map(({ cell }) => printable(cell(tree)))),
  ];
  const widths = fitWidths(rows, width);
  const lines = rows.map((row, index) => {
    const cells = row.map((text, column) => fitCell(text, widths[column] ?? 0, COLUMNS[column]?.numeric));
    const verdict = trees[index - 1]?.verdict;
    if (verdict) cells[1] = colors[VERDICT_COLORS[verdict]](cells[1]);
    return cells.join(GAP).trimEnd();
  });
  return [...lines, ...footnotes(trees).map(printable)].join('\n');
}

function stateOf(tree: ListedTree): string {
  return `${tree.state}${isMarkedDirty(tree) ? '*' : ''}${wouldConflict(tree) ? '!' : ''}`;
}

function isMarkedDirty(tree: ListedTree): boolean {
  return 'dirty' in tree && tree.dirty && tree.state !== 'dirty';
}

function wouldConflict(tree: ListedTree): boolean {
  return 'impact' in tree && tree.state !== 'merged' && Boolean(tree.impact?.conflicts.length);
}

function footnotes(trees: ListedTree[]): string[] {
  const marks = [
    ...(trees.some(isMarkedDirty) ? ['* uncommitted changes'] : []),
    ...(trees.some(wouldConflict) ? ['! would conflict with the base'] : []),
  ];
  // Trees that share a base share its failure, which is said once.
  const failures = new Map(
    trees
      .filter(({ verdict }) => verdict === 'unknown')
      .map((tree) => [`${'base' in tree ? tree.base : tree.path}: ${tree.detail}`, tree.next.slice(0, 1)]),
  );
  const notes = [
    ...(marks.length > 0 ? [marks.join('   ')] : []),
    ...[...failures].flatMap(([cause, next]) => [cause, ...next.map((command) => `  ${command}`)]),
  ];
  return notes.length > 0 ? ['', ...notes] : [];
}

/** Takes what is too much from the last column that can be cut, and from the branch's last of all. */
function fitWidths(rows: string[][], available: number): number[] {
  const widths = COLUMNS.map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? ''))));
  let excess = widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length) - available;
  for (const [column, { narrowest = Number.POSITIVE_INFINITY }] of [...COLUMNS.entries()].reverse()) {
    const width = widths[column] ?? 0;
    const cut = Math.max(0, Math.min(excess, width - narrowest));
    widths[column] = width - cut;
    excess -= cut;
  }
  return widths;
}

function fitCell(text: string, width: number, numeric?: boolean): string {
  const shown = widthOf(text) > width ? shorten(text, width) : text;
  const padding = ' '.repeat(Math.max(0, width - widthOf(shown)));
  return numeric ? padding + shown : shown + padding;
}

/** Names that share a prefix differ at the end, so the middle is what is cut. */
function shorten(text: string, width: number): string {
  const take = (characters: string[], room: number): string[] => {
    let used = 0;
    return characters.filter((character) => {
      used += widthOf(character);
      return used <= room;
    });
  };
  const start = take([...text], width / 2).join('');
  return `${start}…${take([...text].reverse(), width - 1 - widthOf(start))
    .reverse()
    .join('')}`;
}

function widthOf(text: string): number {
  return [...text.replace(/\p{Mn}/gu, '')].reduce(
    (sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0),
    0,
  );
}

function age(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => milliseconds >= size) ?? [];
  return size ? `${Math.floor(milliseconds / size)}${unit}` : 'now';
}

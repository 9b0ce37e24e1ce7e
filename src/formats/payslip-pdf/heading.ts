import { type Label, means } from './labels.ts';
import { looseCells, type Row, rowMeans } from './rows.ts';
import { hasDigit, overlap, type Span, spanOf } from './tokens.ts';

export type Side = 'earning' | 'deduction' | 'informative';
export type Role = Side | 'code' | 'description' | 'reference' | 'value' | 'marker' | 'aside';

export interface Column extends Span {
  role: Role;
}

/** One list of items. A table has two when earnings and deductions stand side by side. */
export interface Block {
  columns: Column[];
  /** Set when the heading itself says what the whole list is. */
  side: Side | null;
}

export interface Heading {
  blocks: Block[];
  /** How many rows it takes. */
  height: number;
}

const sides: Side[] = ['earning', 'deduction', 'informative'];
export const isSide = (role: Role): role is Side => sides.some((side) => side === role);
export const holdsMoney = (column: Column): boolean => isSide(column.role) || column.role === 'value';

const roles = ['code', 'description', 'reference', ...sides, 'value', 'marker', 'aside'] as const;

function roleOf(label: Label, row: Row): Role {
  // Second in the row, `Desc.` is the description; further on, the deductions.
  if (means(label, 'item') || (label.key === 'desc' && label === row.labels[1])) return 'description';
  if (means(label, 'total')) return 'value';
  return roles.find((role) => means(label, role)) ?? 'aside';
}

const fromTheLeft = (one: Span, other: Span): number => one.left - other.left;

function columnsOf(row: Row): Column[] {
  const known = row.labels.map((label): Column => ({ role: roleOf(label, row), left: label.left, right: label.right }));
  const others = looseCells(row).map(
    (cell): Column => ({ role: /^\(?\+\/?-\)?$/.test(cell[0]?.text ?? '') ? 'marker' : 'aside', ...spanOf(cell) }),
  );
  return [...known, ...others].sort(fromTheLeft);
}

const couldHead = (row: Row | undefined): row is Row =>
  row !== undefined &&
  !row.tokens.some(hasDigit) &&
  rowMeans(row, ...roles, 'item') &&
  !rowMeans(row, 'name', 'net', 'totalEarnings', 'totalDeductions', 'cpf', 'position');

/** The heading of an item table that starts at this row, which may be spread over up to three rows. */
export function headingAt(rows: readonly Row[], at: number): Heading | null {
  const first = rows[at];
  if (!couldHead(first)) return null;
  let columns = columnsOf(first);
  let groups: Column[] = [];
  let height = 1;
  for (const row of rows.slice(at + 1, at + 3)) {
    if (!couldHead(row) || row.baseline - (rows[at + height - 1]?.baseline ?? 0) > 2.6 * row.size) break;
    const lower = columnsOf(row);
    const namesLists =
      columns.every((column) => isSide(column.role)) && lower.some((column) => column.role === 'value');
    if (namesLists) [groups, columns] = [columns, lower];
    else if (row.baseline - first.baseline < 1.7 * row.size && !opensSection(lower, columns))
      columns = stack(columns, lower);
    else break;
    height++;
  }
  const blocks = splitBlocks(columns).map(settleBlock);
  if (groups.length === blocks.length) {
    for (const [index, block] of blocks.entries())
      block.side = sides.find((side) => side === groups[index]?.role) ?? null;
  }
  return isTable(blocks) ? { blocks, height } : null;
}

/** `Proventos` alone, left of the money columns, is the first section and no part of the heading. */
function opensSection([title, ...others]: Column[], heading: Column[]): boolean {
  const money = heading.find(holdsMoney);
  return !!title && !!money && others.length === 0 && isSide(title.role) && title.left < money.left;
}

/** Of two titles over one column, the one that names a side wins; else the lower. */
function stack(upper: Column[], lower: Column[]): Column[] {
  const yields = (title: Column): boolean =>
    lower.some((other) => overlap(title, other) > 0 && (!isSide(title.role) || isSide(other.role)));
  const kept = upper.filter((title) => !yields(title));
  return [...kept, ...lower.filter((title) => !kept.some((other) => overlap(title, other) > 0))].sort(fromTheLeft);
}

/** A new list starts where, after a money column, the columns begin to repeat. */
function splitBlocks(columns: Column[]): Column[][] {
  const blocks: Column[][] = [[]];
  columns.forEach((column, at) => {
    const [block, rest] = [blocks.at(-1) ?? [], columns.slice(at)];
    const isText = column.role === 'code' || column.role === 'description';
    const betweenValues = [block, rest].every((some) => some.some(({ role }) => role === 'value'));
    const repeats = block.some(({ role }) => role === column.role) && block.some(holdsMoney) && rest.some(holdsMoney);
    if ((isText && (betweenValues || repeats)) || (isSide(column.role) && betweenValues)) blocks.push([column]);
    else block.push(column);
  });
  return blocks;
}

function settleBlock(columns: Column[]): Block {
  const [leading, next] = columns;
  // Whatever its title, the narrow column before the descriptions holds the codes.
  if (leading?.role === 'aside' && next?.role === 'description' && !columns.some(({ role }) => role === 'code'))
    leading.role = 'code';
  const [first, second] = columns.filter((column) => column.role === 'description');
  // `Rubrica` beside `Descrição` heads the codes.
  if (first && second) first.role = columns.some((column) => column.role === 'code') ? 'aside' : 'code';
  const named = columns.filter((column) => isSide(column.role));
  const [title] = named;
  const hasValue = columns.some((column) => column.role === 'value');
  if (title && isSide(title.role) && named.length === 1 && hasValue && !first) {
    const side = title.role;
    title.role = 'description';
    return { columns, side };
  }
  if (named.some((column) => column.role === 'earning') && named.some((column) => column.role === 'deduction')) {
    for (const column of columns) if (column.role === 'value') column.role = 'aside';
  }
  return { columns, side: null };
}

function isTable(blocks: Block[]): boolean {
  return blocks.every(({ columns }) => {
    const has = (role: Role): boolean => columns.some((column) => column.role === role);
    return (has('earning') && has('deduction')) || (columns.some(holdsMoney) && has('description'));
  });
}

/** The side that a row announces for the items under it, when it says nothing else. */
export function sectionOf(row: Row): Side | null {
  const [label, ...others] = row.labels;
  if (!label || others.length > 0 || row.hasAmount) return null;
  const rest = row.tokens.filter((token, at) => (at < label.from || at >= label.to) && token.key.length > 1);
  return rest.length === 0 ? (sides.find((side) => means(label, side)) ?? null) : null;
}

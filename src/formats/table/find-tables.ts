import { fold } from '../../rules/names.ts';
import {
  filledCount,
  findHeaderRow,
  type Header,
  headerAt,
  headerScore,
  isFigure,
  type MeaningOf,
} from './find-header.ts';
import { personFinder, rowSorter } from './row-role.ts';
import { columnLetters, type Sheet, type SheetCell, textOf } from './sheet.ts';

export interface Column {
  index: number;
  /** Unique in its table. */
  key: string;
  /** As written; the column's letters where it has none. */
  header: string;
  label: string;
  group: string;
}

/** The lines of text that stand above some rows: a title, a company, a month. */
export interface Section {
  titles: string[];
  previous: Section | null;
}

export interface Row {
  /** From 1. */
  number: number;
  cells: SheetCell[];
  section: Section;
  fault: 'TOO_MANY_CELLS' | 'CUT_ROW' | null;
}

export interface Table {
  sheet: string | null;
  header: Header;
  columns: Column[];
  /** The titles above the header. */
  section: Section;
  /** Only data: no blank rows, totals, notes or repeated headers. */
  rows: Row[];
  /** The numbers of the rows about nobody that follow a grand total or the title of a summary. */
  summaryRows: number[];
}

const lineOf = (cells: SheetCell[]): string => cells.map(textOf).filter(Boolean).join(' ');
const summary =
  /\b(total geral|totais gerais|grand total|total general|total da (empresa|folha))\b|^(resumo|resumen|summary)\b/;

/** The tables of a sheet. A different header further down starts another; the same header goes on with the same one. */
export function findTables(sheet: Sheet, meaningOf: MeaningOf): Table[] {
  const first = findHeaderRow(sheet, meaningOf);
  if (first < 0) return [];
  let header = headerAt(sheet, first, meaningOf);
  let section: Section = { titles: sheet.rows.slice(0, header.top).map(lineOf).filter(Boolean), previous: null };
  let table: Table = { sheet: sheet.name || null, header, columns: [], section, rows: [], summaryRows: [] };
  let isPerson = personFinder(header.labels.map(meaningOf));
  let roleOf = rowSorter(header.labels.map(meaningOf));
  let afterSummary = false;
  const tables = [table];

  for (let at = header.bottom + 1; at < sheet.rows.length; at += 1) {
    const cells = sheet.rows[at] ?? [];
    if (filledCount(cells) === 0 || startsHeader(sheet, at + 1, meaningOf)?.top === at) continue;
    const next = startsHeader(sheet, at, meaningOf);
    if (next) {
      at = next.bottom;
      if (fold(next.labels.join('|')) === fold(header.labels.join('|'))) continue;
      header = next;
      table = { ...table, header, section, rows: [], summaryRows: [] };
      isPerson = personFinder(header.labels.map(meaningOf));
      tables.push(table);
      roleOf = rowSorter(header.labels.map(meaningOf));
      continue;
    }
    const role = repeatsHeader(cells, header)
      ? 'ruler'
      : roleOf(cells, startsHeader(sheet, at + 1, meaningOf) !== null);
    if (role === 'data') {
      if (isPerson(cells)) afterSummary = false;
      if (afterSummary) table.summaryRows.push(at + 1);
      else table.rows.push({ number: at + 1, cells, section, fault: null });
      continue;
    }
    afterSummary ||= summary.test(fold(lineOf(cells)));
    if (role !== 'note') continue;
    if (section === table.section || section === table.rows.at(-1)?.section)
      section = { titles: [], previous: section };
    section.titles.push(lineOf(cells));
  }
  return tables.map((found) => ({ ...found, columns: columnsOf(sheet, markBrokenRows(sheet, found)) }));
}

function startsHeader(sheet: Sheet, at: number, meaningOf: MeaningOf): Header | null {
  const cells = sheet.rows[at] ?? [];
  if (cells.some(isFigure)) return null;
  const score = headerScore(cells, meaningOf);
  if (score < 2 || (score < 4 && score < filledCount(cells) / 2)) return null;
  const header = headerAt(sheet, at, meaningOf);
  // Here the row above may be data, which has figures or says who it is about.
  const above = sheet.rows[header.top] ?? [];
  const isData = header.top < at && (above.some(isFigure) || !header.groups.some((group) => meaningOf(group) !== null));
  return isData ? { top: at, bottom: at, labels: cells.map(textOf), groups: [] } : header;
}

const repeatsHeader = (cells: SheetCell[], header: Header): boolean =>
  header.labels.every((label, at) => label === textOf(cells[at]));

/** In delimited text every row has the header's width, unless a separator strayed into a value or the file was cut. */
function markBrokenRows(sheet: Sheet, table: Table): Table {
  if (sheet.name !== null) return table;
  const width = table.header.labels.length;
  const regular = table.rows.filter((row) => row.cells.length === width).length;
  for (const row of table.rows) {
    if (row.cells.length <= width) continue;
    if (filledCount(row.cells.slice(width)) > 0 || (regular > table.rows.length * 0.9 && row.cells.at(-2) !== '')) {
      row.fault = 'TOO_MANY_CELLS';
    }
  }
  const last = table.rows.at(-1);
  const othersAreWhole = table.rows.every((row) => row === last || row.cells.length >= width) && table.rows.length > 1;
  if (sheet.endsAbruptly && last?.number === sheet.rows.length && last.cells.length < width && othersAreWhole) {
    last.fault = 'CUT_ROW';
  }
  return table;
}

function columnsOf(sheet: Sheet, { header, rows }: Table): Column[] {
  const widest = sheet.name === null ? 0 : rows.reduce((width, row) => Math.max(width, row.cells.length), 0);
  const columns: Column[] = [];
  const keys = new Set<string>();
  for (let index = 0; index < Math.max(widest, header.labels.length); index += 1) {
    const label = header.labels[index] ?? '';
    if (!label && !rows.some((row) => row.cells[index])) continue;
    const name = fold(label) || label || `#${columnLetters(index).toLowerCase()}`;
    let key = name;
    for (let repeat = 2; keys.has(key); repeat += 1) key = `${name} #${repeat}`;
    keys.add(key);
    columns.push({ index, key, header: label || columnLetters(index), label, group: header.groups[index] ?? '' });
  }
  return columns;
}

import { fold } from '../../rules/names.ts';
import { columnTargets } from '../column-targets.ts';
import { looksLikeAmount } from '../table/cells/money.ts';
import { filledCount, isFigure } from '../table/find-header.ts';
import { plainTotal } from '../table/row-role.ts';
import { type Sheet, type SheetCell, textOf } from '../table/sheet.ts';
import { isBlank } from '../table/targets.ts';
import { findPeriod } from '../wording/period.ts';
import { payslipVocabulary } from './columns.ts';
import {
  figureLabels,
  type Statements,
  statementsOf,
  statementsUnder,
  unlabelledWorker,
  workerLabels,
} from './report-line.ts';

const detailLabels = [...workerLabels, 'position', 'department', 'cbo', 'admissionDate', 'salary'];
const addedColumns = [...detailLabels, ...figureLabels];
const searchedRows = 40;
const summary =
  /^(resumo|resumen|summary)\b|^tota\w+ (gera\w+|(d[aeo] |por )?(empresa|folha|filial|departamento|depto|setor|secao|lotacao|centro))\b/;
const sideTitle = /^(proventos|vencimentos|descontos)$/;

const lineOf = (cells: SheetCell[]): string => cells.map(textOf).filter(Boolean).join(' ');
const meaningsOf = (cells: SheetCell[]): string[] => cells.map((cell) => payslipVocabulary(textOf(cell)) ?? '');
const holdsAmounts = (meaning: string): boolean => /^item(Earning|Deduction|Amount)$/.test(meaning);
const namesWorker = (statements: Statements): boolean => statements.has('name') || statements.has('registration');

function headsItems(cells: SheetCell[]): boolean {
  if (filledCount(cells) < 2 || cells.some(isFigure)) return false;
  const meanings = meaningsOf(cells);
  const namesItems = meanings.some((meaning) => meaning === 'item' || meaning === 'itemDescription');
  return namesItems && meanings.some(holdsAmounts) && !meanings.some((meaning) => workerLabels.includes(meaning));
}

/**
 * A report names each worker in a line above their items. This gives the same rows, under the same numbers, with the
 * worker in columns of their own. Any other sheet comes back as it is, and so does a report with an item whose worker
 * is in doubt.
 */
export function flattenReport(sheet: Sheet): Sheet {
  const headingRow = sheet.rows.slice(0, searchedRows).findIndex(headsItems);
  if (headingRow < 0) return sheet;
  const report = new Report(sheet.rows, headingRow);
  const rows: SheetCell[][] = [];
  for (const [at, cells] of sheet.rows.entries()) {
    const row = report.flatten(cells, at);
    if (!row) return sheet;
    rows.push(row);
  }
  return report.hasItems ? { ...sheet, rows, spans: [] } : sheet;
}

class Report {
  hasItems = false;
  private readonly rows: SheetCell[][];
  private readonly headingRow: number;
  private readonly heading: SheetCell[];
  private readonly meanings: string[];
  /** The lines above the first worker, which come again at the top of each printed page. */
  private readonly letterhead = new Set<string>();
  private worker: Statements = new Map();
  private stage: 'titles' | 'worker' | 'items' | 'between' | 'summary' = 'titles';
  private valuesRow = -1;
  /** The worker's net or deductions are stated, so no further item can be theirs. */
  private closed = false;

  constructor(rows: SheetCell[][], headingRow: number) {
    this.rows = rows;
    this.headingRow = headingRow;
    this.heading = rows[headingRow] ?? [];
    this.meanings = meaningsOf(this.heading);
  }

  /** Null when the row shows that the sheet cannot be read as a report. */
  flatten(cells: SheetCell[], at: number): SheetCell[] | null {
    if (at === this.headingRow) return [...addedColumns.map(headerOf), ...cells];
    const line = lineOf(cells);
    const words = fold(line);
    if (at === this.valuesRow || words === '' || sideTitle.test(words) || line === lineOf(this.heading)) return [];
    const hasAmount = this.meanings.some((meaning, column) => holdsAmounts(meaning) && isAmount(cells[column]));
    if (!hasAmount && this.isMistypedItem(cells)) return this.itemRow(cells, at, false);
    if (summary.test(words)) {
      this.leaveWorker('summary');
      return ['Resumo'];
    }
    // The labels of an item's description, as in `Pensão: Maria`, are no statements.
    const isItem = hasAmount && /^\S*\d\S*$/.test(textOf(cells.find(Boolean)));
    const under = hasAmount ? null : statementsUnder(cells, this.rows[at + 1] ?? []);
    if (under) this.valuesRow = at + 1;
    const statements = under ?? (isItem ? null : (statementsOf(cells) ?? this.bareWorker(cells, at, hasAmount)));
    const statesFigures = statements && figureLabels.some((label) => statements.has(label));

    if (statements && (namesWorker(statements) || (this.stage === 'worker' && !hasAmount && !statesFigures)))
      return this.describeWorker(statements) ? titleOf(statements) : null;
    if (this.stage === 'summary' && hasAmount) return this.rowOf(new Map(), cells);
    if (statesFigures) return this.stage === 'items' ? this.rowOf(statements, []) : [];
    if (hasAmount) return this.itemRow(cells, at, !isItem && plainTotal.test(words));
    if (this.stage !== 'summary' && headsItems(cells)) return null;
    return this.textRow(line, cells);
  }

  /** With no label, a code and words may as well be an item with no amount; a CPF or the heading under it tells. */
  private bareWorker(cells: SheetCell[], at: number, hasAmount: boolean): Statements | null {
    const worker = hasAmount || this.stage === 'worker' ? null : unlabelledWorker(cells);
    if (!worker || worker.has('cpf')) return worker;
    const below = this.rows.slice(at + 1, at + 3).find((row) => filledCount(row) > 0) ?? [];
    return worker.has('registration') && !this.letterhead.has(lineOf(cells)) && headsItems(below) ? worker : null;
  }

  private describeWorker(statements: Statements): boolean {
    if (this.stage !== 'worker') this.leaveWorker('worker');
    const differs = (field: string): boolean =>
      this.worker.has(field) &&
      statements.has(field) &&
      textOf(this.worker.get(field)) !== textOf(statements.get(field));
    // Which of two workers named in a row the details between them belong to is not known.
    if (workerLabels.some(differs)) return false;
    for (const field of detailLabels) {
      const value = statements.get(field);
      if (value && !this.worker.has(field)) this.worker.set(field, value);
    }
    return true;
  }

  private itemRow(cells: SheetCell[], at: number, isTotals: boolean): SheetCell[] | null {
    if (at < this.headingRow) return null;
    if (!namesWorker(this.worker)) return isTotals ? [] : null;
    // Under the totals, `Salário base` is a remark.
    if (this.closed && !isTotals) return payslipVocabulary(textOf(cells.find(Boolean))) === 'salary' ? [] : null;
    this.stage = 'items';
    this.hasItems = true;
    if (!isTotals) return this.rowOf(new Map(), cells);
    const total = (meaning: string): SheetCell => cells[this.meanings.indexOf(meaning)] ?? '';
    const totals = Object.entries({ earnings: total('itemEarning'), deductions: total('itemDeduction') });
    return this.rowOf(new Map(totals), []);
  }

  private textRow(line: string, cells: SheetCell[]): SheetCell[] {
    const text = line.replace(/\b(p[aá]g\w*|folha|fl)\W+\d+\b.*/i, '');
    if (this.stage === 'titles') this.letterhead.add(text);
    // An item with no amount leaves its worker in place; any other text may name the next one in words we do not know.
    else if (this.stage === 'items' && !this.letterhead.has(text)) {
      if (this.isEmptyItem(cells)) return [];
      this.leaveWorker('between');
    }
    return [/\p{L}/u.test(line) && line.includes(' ') ? line : findPeriod(line) ? `Competência: ${line}` : ''];
  }

  /** A code, a description and one cell that should be an amount. */
  private isMistypedItem(cells: SheetCell[]): boolean {
    const amounts = cells.filter((cell, at) => holdsAmounts(this.meanings[at] ?? '') && !isBlank(cell));
    const isBare = !/:|\d{3}\.\d{3}\.\d{3}/.test(lineOf(cells));
    return this.stage === 'items' && amounts.length === 1 && isBare && /^\d+$/.test(textOf(cells[0]));
  }

  private isEmptyItem(cells: SheetCell[]): boolean {
    return this.meanings.some((meaning, at) => /^(itemR|r)eference$/.test(meaning) && isFigure(cells[at] ?? ''));
  }

  private leaveWorker(stage: Report['stage']): void {
    this.worker = new Map();
    this.stage = stage;
    this.closed = false;
  }

  private rowOf(figures: Statements, cells: SheetCell[]): SheetCell[] {
    this.closed ||= Boolean(figures.get('net') || figures.get('deductions'));
    const added = addedColumns.map((field) => this.worker.get(field) ?? figures.get(field) ?? '');
    return [...added, ...(cells.length > 0 ? cells : this.heading.map(() => ''))];
  }
}

/** A mistyped amount counts too, so that its row is rejected and not passed over. */
const isAmount = (cell: SheetCell | undefined): boolean =>
  cell !== undefined && (looksLikeAmount(cell) || /^[^:/]*\d,\w\w\b[^:/]*$|^#/.test(textOf(cell)));

const headerOf = (field: string): string =>
  columnTargets.payslips.find(({ id }) => id === field)?.name['pt-BR'] ?? field;

/** What a worker's line says about the sheet stays a title, where the table reader looks for it. */
function titleOf(statements: Statements): SheetCell[] {
  const titles = ['companyCnpj', 'sheetType', 'period'].flatMap((field) =>
    statements.has(field) ? `${headerOf(field)}: ${textOf(statements.get(field))}` : [],
  );
  return [titles.join(' ')];
}

import { fold } from '../../rules/names.ts';
import { looksLikeAmount } from '../table/cells/money.ts';
import type { Table } from '../table/find-tables.ts';
import { type SheetCell, textOf } from '../table/sheet.ts';
import { mostly, type TargetColumn } from '../table/targets.ts';
import { workerVocabulary } from '../worker-sheet/columns.ts';
import { type ItemSign, signOfGroup, signOfName, splitCode, splitMark } from './item-sign.ts';
import { amountOf, fitsBetterWithout, proveSigns } from './prove-signs.ts';

/** With a column per item, these are the totals, and the rest of a row-per-item header means nothing. */
const asTotals: Record<string, string> = { itemEarning: 'earnings', itemDeduction: 'deductions' };
/** Counts, rates and the employer's own costs: numbers that are no part of a worker's pay. */
const quantities =
  /^(qtde?|quant\w*|ref|referencia|n|no|num|seq|aliquota|percentual|ordem|linha|unnamed|index|idade|faixa|carga|cod|codigo|id)\b|^(dias|horas)( trab\w*| mes)?$|\b(qtde?|ref|h|hs|hrs|dias)$|\b(patronal|provisao)\b/;

const isCount = (label: string): boolean => quantities.test(fold(label)) || /^%|\(%\)$|^\D*%$/.test(label);

/** Whether a column that nothing names holds money, which must then be given a sign before anything is read. */
export function holdsMoney(column: TargetColumn): boolean {
  if (column.isNeedless || !mostly(column, looksLikeAmount) || column.values.every((cell) => amountOf(cell) === 0))
    return false;
  const workerField = workerVocabulary(column.label);
  return !isCount(column.label) && column.label !== '' && (workerField === null || workerField === 'salary');
}

/** Finds which columns are earnings and which are deductions. One that nothing decides keeps no target. */
export function signItemColumns(table: Table, columns: TargetColumn[]): void {
  const open = columns.filter(({ mapped }) => !mapped);
  const salary = open.find(({ target }) => target === 'salary');
  for (const column of open) column.target = targetAmongItems(column, columns);

  const candidates = open.filter((column) => column.target === null && (holdsMoney(column) || isUnusedItem(column)));
  const byPosition = signsByPosition(columns, candidates);
  for (const column of candidates) {
    const { sign, name } = splitMark(column.label);
    const isNegative =
      column.values.length > 0 &&
      column.values.every((cell) => amountOf(cell) <= 0) &&
      column.values.some((cell) => amountOf(cell) < 0);
    column.target =
      sign ??
      groupSign(column, columns) ??
      byPosition(column) ??
      (mayBeCount(column) ? null : signOfName(splitCode(name).description)) ??
      (isNegative ? 'deduction' : null);
  }
  if (salary && !signOfGroup(salary.group) && isContractSalary(table, salary, columns)) salary.target = 'salary';

  // A count of hours may stand among the earnings with nothing but its place to speak for it.
  const isPlacedOnly = (column: TargetColumn): boolean =>
    column.target !== null &&
    column.target === byPosition(column) &&
    !column.group &&
    !signOfName(splitCode(column.label).description);
  for (const column of candidates.filter(isPlacedOnly)) if (fitsBetterWithout(table, columns, column)) leaveOut(column);
  const unsigned = candidates.filter((column) => column.target === null && holdsMoney(column));
  const doubtful = salary?.target === 'earning' ? [...unsigned, salary] : unsigned;
  const proved = unsigned.length > 0 ? proveSigns(table, columns, doubtful) : null;
  for (const [column, side] of proved ?? []) {
    if (side || column === salary) column.target = side ?? 'salary';
    else leaveOut(column);
  }
}

/** The totals add up without the column, so it is only an unknown one. */
function leaveOut(column: TargetColumn): void {
  column.target = null;
  column.isNeedless = true;
}

/** Under "Faltas" or "Horas extras", small whole numbers may be days and hours instead of reais. */
function mayBeCount({ label, values }: TargetColumn): boolean {
  const isSmall = (cell: SheetCell): boolean => /^\d{1,2}(,5)?$/.test(textOf(cell));
  return /\b(faltas?|atrasos?|horas?|he|overtime)\b/.test(fold(label)) && values.length > 0 && values.every(isSmall);
}

/** An item that nobody had this month, or whose cells are wrong: its header still says what it is. */
function isUnusedItem(column: TargetColumn): boolean {
  if (column.label === '' || isCount(column.label)) return false;
  const { sign, name } = splitMark(column.label);
  const texts = column.values.filter((cell) => !looksLikeAmount(cell)).map(textOf);
  const isOtherData = (text: string): boolean => /[:/]|^(sim|s|n[aã]o|n|x|yes|no)$/i.test(text);
  if (texts.length > 0 && texts.length === column.values.length && texts.every(isOtherData)) return false;
  if (sign ?? signOfName(splitCode(name).description)) return true;
  // A group's label may reach over a column of remarks.
  const isRemarks =
    texts.length > 0 && texts.length === column.values.length && texts.every((text) => /^\p{L}/u.test(text));
  return signOfGroup(column.group) !== null && !isRemarks;
}

function targetAmongItems(column: TargetColumn, columns: TargetColumn[]): string | null {
  const { target } = column;
  if (target === null) return null;
  const group = signOfGroup(column.group);
  if (target === 'itemAmount' || target === 'total') {
    if (group === 'earning' || group === 'deduction') return `${group}s`;
    return null;
  }
  const total = asTotals[target];
  // Beside a "Total de proventos", a plain "Vencimento" is one of the items.
  if (total) return columns.some((other) => other !== column && other.target === total) ? null : total;
  if (target.startsWith('item')) return null;
  const mayBeItem = target === 'salary' || target === 'inss' || target === 'irrf';
  return mayBeItem && group !== 'informative' ? null : target;
}

/** An unmerged label reaches to the end of the row, but no item comes after the net pay. */
function groupSign(column: TargetColumn, columns: TargetColumn[]): ItemSign | null {
  const sign = signOfGroup(column.group);
  // Columns were moved and their labels were not: nobody is paid an INSS.
  if (sign === 'earning' && signOfName(splitCode(column.label).description) === 'deduction') return null;
  const isPastTotal = columns.some(
    ({ index, group, target }) => index < column.index && group === column.group && target === 'net',
  );
  return isPastTotal && sign !== 'informative' ? null : sign;
}

/** Earnings, their total, deductions, their total: each total closes its own items. */
function signsByPosition(
  columns: TargetColumn[],
  candidates: TargetColumn[],
): (column: TargetColumn) => ItemSign | null {
  const indexOf = (target: string): number | undefined => columns.find((column) => column.target === target)?.index;
  const earnings = indexOf('earnings') ?? Number.NaN;
  const end = indexOf('deductions') ?? indexOf('net') ?? Number.NaN;
  const sideOf = ({ index }: TargetColumn): ItemSign | null => {
    if (index < earnings) return 'earning';
    return index > earnings && index < end ? 'deduction' : null;
  };
  const isContradicted = candidates.some((column) => {
    const named = signOfName(splitCode(splitMark(column.label).name).description);
    return named === 'deduction' ? sideOf(column) === 'earning' : named === 'earning' && sideOf(column) === 'deduction';
  });
  const hasDeductions = candidates.some((column) => sideOf(column) === 'deduction');
  return hasDeductions && !isContradicted ? sideOf : () => null;
}

/** "Salário base" is what was paid, unless the totals add up without it or another column pays the month's hours. */
function isContractSalary(table: Table, salary: TargetColumn, columns: TargetColumn[]): boolean {
  const others = columns.filter((column) => column !== salary && column.target === 'earning');
  if (others.length === 0) return false;
  if (columns.some(({ target }) => target === 'earnings' || target === 'net'))
    return fitsBetterWithout(table, columns, salary);
  const paysTheMonth = /^(\d+ )?((horas|dias) normais|salario( base| mensal| do mes)?$|saldo de salario|ordenado)/;
  return others.some((column) => paysTheMonth.test(fold(column.label)) || signOfGroup(column.group) === 'earning');
}

import { formatDay, formatInstant, isPeriod } from '../../rules/calendar.ts';
import { formatCpf, formatPis, formatTaxId, parseCpf, parsePis } from '../../rules/identity.ts';
import { formatAmount, formatMoney } from '../../rules/money.ts';
import { formatMinutes } from '../../rules/time/wall-clock.ts';
import type { ColumnType } from './schemas.ts';

/** A column in one language. */
export interface WordedColumn {
  type: ColumnType;
  words: Readonly<Record<string, string>> | null;
}

export const hundredths = (value: number): number => Math.round(value * 100);

/** A CPF and a PIS are equally long, so only their check digits tell them apart. */
function formatIdentity(number: string): string {
  if (number.length !== 11) return formatTaxId(number);
  return !parseCpf(number) && parsePis(number) ? formatPis(number) : formatCpf(number);
}

/** As a person reads it, on the screen and in a PDF. */
export function formatCell({ type, words }: WordedColumn, cell: string | number | null): string {
  if (cell === null) return '';
  if (typeof cell === 'number') {
    if (type === 'money') return formatMoney(cell);
    if (type === 'minutes') return formatMinutes(cell);
    if (type === 'integer') return formatAmount(cell * 100).slice(0, -3);
    return formatAmount(hundredths(cell)) + (type === 'percent' ? '%' : '');
  }
  if (type === 'code') return words && Object.hasOwn(words, cell) ? (words[cell] ?? cell) : cell;
  if (type === 'identity') return formatIdentity(cell);
  if (type === 'day') return formatDay(cell);
  if (type === 'instant') return formatInstant(new Date(cell)).slice(0, -3);
  return type === 'month' && isPeriod(cell) ? `${cell.slice(5)}/${cell.slice(0, 4)}` : cell;
}

import { type Centavos, centavos } from '../../../rules/money.ts';
import type { SheetCell } from '../sheet.ts';
import { type ColumnStyle, type DecimalMark, Fault } from './fault.ts';

const invalid = new Fault('INVALID_AMOUNT');
const ambiguous = new Fault('AMBIGUOUS_AMOUNT');

const withComma = /^(\d*|[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?:[ ']\d{3})+)(?:,(\d*))?$/;
const withDot = /^(\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:[ ']\d{3})+)(?:\.(\d*))?$/;
const decorated = /^([-+(]?) ?(R\$|BRL)? ?([-+(]?) ?([\d.,](?:[\d.,' ]*[\d.,])?) ?(R\$|BRL|reais)? ?([-)]?)$/i;

interface Written {
  negative: boolean;
  inReais: boolean;
  comma: RegExpExecArray | null;
  dot: RegExpExecArray | null;
}

// Only after centavos, since `30 D` is a count of days.
const sideMark = /(?<=\d[.,]\d\d) ?(?:([CDPV])|\(([CDPV+-])\))$/;

/** The side that a ledger writes after an amount, as in `1.000,00 C` and `75,00 D`. */
export function sideMarkOf(text: string): 'credit' | 'debit' | null {
  const mark = sideMark.exec(text)?.[0];
  if (mark === undefined) return null;
  return /[D-]/.test(mark) ? 'debit' : 'credit';
}

function takeApart(text: string): Written | null {
  const side = sideMarkOf(text);
  const signed = side ? `${side === 'debit' ? '-' : '+'}${text.replace(sideMark, '')}` : text;
  const match = decorated.exec(signed.replace(/[\u2212\u2013]/, '-'));
  if (!match) return null;
  const [, before = '', prefix, inside = '', digits = '', suffix, after = ''] = match;
  const signs = before + inside + after;
  if (!['', '+', '-', '()'].includes(signs) || !/\d/.test(digits)) return null;
  const [comma, dot] = [withComma.exec(digits), withDot.exec(digits)];
  if (!comma && !dot) return null;
  return { negative: signs === '-' || signs === '()', inReais: Boolean(prefix ?? suffix), comma, dot };
}

/** The decimal mark that this text proves, if it can be read only one way. */
export function decimalMarkOf(text: string): DecimalMark | null {
  const written = takeApart(text);
  if (!written || (written.comma && written.dot)) return null;
  return written.comma ? ',' : '.';
}

export function looksLikeAmount(cell: SheetCell): boolean {
  return typeof cell === 'object' ? cell.day === null && !/[:%]/.test(cell.text) : takeApart(cell) !== null;
}

/** Worked out on the digits, since 1234.35 × 100 falls short of 123435 in floating point. Halves round up. */
function fromDigits(whole: string, fraction: string, negative: boolean): Centavos | Fault {
  const amount = Number(whole + fraction.padEnd(2, '0').slice(0, 2)) + (fraction.charAt(2) >= '5' ? 1 : 0);
  return amount < 1e13 ? centavos(negative ? -amount : amount) : invalid;
}

export function parseMoney(cell: SheetCell, style: ColumnStyle): Centavos | Fault {
  if (typeof cell === 'object') {
    if (!looksLikeAmount(cell) || Math.abs(cell.value) >= 1e11) return invalid;
    const [whole = '', fraction = ''] = Math.abs(cell.value).toFixed(6).split('.');
    return fromDigits(whole, fraction, cell.value < 0);
  }
  const written = takeApart(cell);
  if (!written) return /^-?[\d.,]+e[+-]?\d+$/i.test(cell) ? new Fault('SCIENTIFIC_NOTATION') : invalid;
  let match = written.comma ?? written.dot;
  if (written.comma && written.dot && written.comma[2] !== written.dot[2]) {
    // `1.234` is a thousand where the decimal mark is proved to be the other one. Money has no third decimal place.
    const mark = style.decimalMark() ?? (written.inReais ? ',' : null);
    match = mark === ',' ? written.comma : written.dot;
    if (mark === null || match[2] !== undefined) return ambiguous;
  }
  return fromDigits((match?.[1] ?? '').replace(/\D/g, ''), match?.[2] ?? '', written.negative);
}

/** Whether reading the cell as money drops a real fraction of a centavo, rather than floating-point noise. */
export function hasFractionOfCentavo(cell: SheetCell): boolean {
  if (typeof cell === 'object') return Math.abs(cell.value * 100 - Math.round(cell.value * 100)) > 1e-3;
  if (!/[.,]\d{3,}\D*$/.test(cell)) return false;
  const written = takeApart(cell);
  if (!written || (written.comma && written.dot)) return false;
  return !/^(0*$|000|999)/.test((written.comma ?? written.dot)?.[2]?.slice(2) ?? '');
}

import { addMonths } from '../../../rules/calendar.ts';
import { terminationDeduction } from '../../../rules/loans/settlement.ts';
import { sum } from '../../../rules/money.ts';
import type { Rate } from '../../../rules/rate.ts';
import type { FileState, LineState } from '../schemas.ts';

export interface Slip {
  sheetType: string;
  items: readonly { code: string | null; earning: number; deduction: number }[];
}

/** Payroll systems pad their codes as they please. */
const plainCode = (code: string): string =>
  code
    .trim()
    .toUpperCase()
    .replace(/^0+(?=.)/, '');

/**
 * What a contract's payslips of one month took under a code, less what they gave back under it. Null while none says: an
 * advance without the item says nothing, and neither does a payslip that is only pages.
 */
export function deductedIn(slips: readonly Slip[], itemCode: string, forTermination = false): number | null {
  const items = slips
    .flatMap((slip) => slip.items)
    .filter(({ code }) => code && plainCode(code) === plainCode(itemCode));
  const closing = forTermination ? ['termination'] : ['monthly', 'termination'];
  const isClosed = slips.some(({ sheetType, items }) => closing.includes(sheetType) && items.length > 0);
  if (items.length === 0 && !isClosed) return null;
  return Math.max(0, sum(items.map(({ deduction, earning }) => deduction - earning)));
}

/** Termination pay gives only its share, which is known once its payslip is. */
export function expectedOf(
  { asked, limitShare }: { asked: number; limitShare: Rate | null },
  slips: readonly Slip[],
): number {
  const items = slips.filter(({ sheetType }) => sheetType === 'termination').flatMap((slip) => slip.items);
  if (limitShare === null || items.length === 0) return asked;
  return terminationDeduction({
    base: sum(items.map(({ earning }) => earning)),
    share: limitShare,
    outstanding: asked,
  });
}

/** A payslip deleted after this long is being cleared away, not withdrawn as wrong, and gives nobody their money back. */
const monthsToWithdraw = 12;

export const outlastsItsPayslips = (period: string, today: string): boolean =>
  period < addMonths(today.slice(0, 7), -monthsToWithdraw);

export function lineStateOf(expected: number, deducted: number | null): LineState {
  if (deducted === null) return 'waiting';
  if (deducted === expected) return 'deducted';
  if (deducted === 0) return 'missed';
  return deducted < expected ? 'short' : 'over';
}

export function fileStateOf(lines: readonly { state: LineState }[]): FileState {
  const waiting = lines.filter(({ state }) => state === 'waiting').length;
  if (waiting > 0) return waiting === lines.length ? 'awaiting' : 'partial';
  return lines.every(({ state }) => state === 'deducted') ? 'reconciled' : 'different';
}

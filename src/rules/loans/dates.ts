import { addMonths, isDay, lastDayOf } from '../calendar.ts';

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / 86_400_000;

/** The same day of a later month, or that month's last. */
export function monthsAfter(day: string, months: number): string {
  const period = addMonths(day.slice(0, 7), months);
  const same = `${period}${day.slice(7)}`;
  return isDay(same) ? same : lastDayOf(period);
}

/** Always counted from the first, so that February does not pull the later ones back. */
export const dueDates = (firstDueOn: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => monthsAfter(firstDueOn, at));

/** An instalment comes out of the payroll of the month before the one in which it falls due. */
export const payrollPeriodOf = (dueOn: string): string => addMonths(dueOn.slice(0, 7), -1);

/** Money paid out after the employer's cut-off day misses that month's payroll. */
export function firstDueAfter(payoutOn: string, cutOffDay: number, dueDay: number): string {
  const months = Number(payoutOn.slice(8)) > cutOffDay ? 2 : 1;
  return `${addMonths(payoutOn.slice(0, 7), months)}-${String(dueDay).padStart(2, '0')}`;
}

/** By how many months due dates are put off, so that a late payout leaves no fewer days than the contract charges for. */
export function monthsToPutOff(contract: { payoutOn: string; firstDueOn: string }, paidOn: string): number {
  const charged = daysBetween(contract.payoutOn, contract.firstDueOn);
  let months = 0;
  while (daysBetween(paidOn, monthsAfter(contract.firstDueOn, months)) < charged) months++;
  return months;
}

export function wholeMonthsBetween(from: string, to: string): number {
  const months =
    (Number(to.slice(0, 4)) - Number(from.slice(0, 4))) * 12 + Number(to.slice(5, 7)) - Number(from.slice(5, 7));
  return monthsAfter(from, months) > to ? months - 1 : months;
}

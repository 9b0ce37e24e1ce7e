import { addDays, addMonths } from '../calendar.ts';
import { type Centavos, centavos } from '../money.ts';
import { roundedQuotient } from '../rate.ts';

/** Each span's share of its monthly price. The running total is what gets rounded, so the shares add up to the centavo. */
export function prorate(spans: readonly { monthlyAmount: number; days: number }[], monthDays: number): Centavos[] {
  let [running, shared] = [0n, 0];
  return spans.map(({ monthlyAmount, days }) => {
    running += BigInt(monthlyAmount) * BigInt(days);
    const share = centavos(roundedQuotient(running, BigInt(monthDays)) - shared);
    shared += share;
    return share;
  });
}

export const leastDaysToPay = 5;

/** The contract's day in the next month, unless that leaves too little time to pay. */
export function dueDateOf(period: string, dueDay: number, issuedOn: string): string {
  const agreed = `${addMonths(period, 1)}-${String(dueDay).padStart(2, '0')}`;
  const soonest = addDays(issuedOn, leastDaysToPay);
  return agreed > soonest ? agreed : soonest;
}

export const daysLate = (dueDate: string, day: string): number =>
  Math.max(0, (Date.parse(day) - Date.parse(dueDate)) / 86_400_000);

/** Days from the due date. */
const reminderDays = [-3, 1, 7, 15];

/** A reminder that was missed goes late, and several missed go as one. */
export function isReminderDue(dueDate: string, lastToldOn: string, today: string): boolean {
  return reminderDays.map((days) => addDays(dueDate, days)).some((day) => lastToldOn < day && day <= today);
}

import { addDays, firstDayOf } from '../calendar.ts';
import { daysFromEaster, type HolidayCalendar, holidayCalendar } from '../holidays.ts';

const national = holidayCalendar();
/** Carnival Monday and Tuesday, Good Friday and Corpus Christi. */
const closedAroundEaster = [-48, -47, -2, 60];
const [sunday, saturday] = [0, 6];
const weekdayOf = (day: string): number => new Date(day).getUTCDay();

/** Whether banks settle on this day, nationwide. */
export function isBankDay(day: string): boolean {
  const isWeekend = weekdayOf(day) === sunday || weekdayOf(day) === saturday;
  return !isWeekend && !national(day) && !closedAroundEaster.includes(daysFromEaster(day));
}

/** The day itself when banks open on it, or else the first after it. */
export const nextBankDay = (day: string): string => (isBankDay(day) ? day : nextBankDay(addDays(day, 1)));

/** The day itself when banks open on it, or else the last before it. */
export const previousBankDay = (day: string): string => (isBankDay(day) ? day : previousBankDay(addDays(day, -1)));

/** The last day for paying the month before (CLT art. 459 §1). Saturdays count, so banks may be closed on it. */
export function fifthWorkingDay(period: string, holidays: HolidayCalendar = national): string {
  let day = addDays(firstDayOf(period), -1);
  for (let counted = 0; counted < 5; ) {
    day = addDays(day, 1);
    if (weekdayOf(day) !== sunday && !holidays(day)) counted++;
  }
  return day;
}

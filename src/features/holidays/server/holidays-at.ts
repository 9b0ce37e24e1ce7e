import { isNull, or } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type HolidayCalendar, holidayCalendar } from '../../../rules/holidays.ts';
import { holidays } from './tables.ts';

export interface Workplace {
  companyId: string;
  branchId?: string | null;
  takerId?: string | null;
  allocationId?: string | null;
}

/** Reads the holidays of these companies in one query, and gives the way to the calendar of any workplace of theirs. */
export async function holidaysAt(
  context: Context,
  places: readonly Pick<Workplace, 'companyId'>[],
): Promise<(place: Workplace) => HolidayCalendar> {
  const companyIds = places.map(({ companyId }) => companyId);
  const locals = await context.db
    .select()
    .from(holidays)
    .where(ofCustomer(context, holidays, or(isNull(holidays.companyId), anyOf(holidays.companyId, companyIds))))
    .orderBy(holidays.id);
  const calendars = new Map<string, HolidayCalendar>();

  function calendarOf({ companyId, branchId, takerId, allocationId }: Workplace): HolidayCalendar {
    const key = `${companyId} ${branchId} ${takerId} ${allocationId}`;
    const calendar =
      calendars.get(key) ??
      holidayCalendar(
        locals.filter(
          (local) =>
            (local.companyId ?? companyId) === companyId &&
            [null, branchId, takerId, allocationId].includes(local.unitId),
        ),
      );
    calendars.set(key, calendar);
    return calendar;
  }

  // A month's days ask for the same place one after another.
  let last: { place: Workplace; calendar: HolidayCalendar } | undefined;
  return (place) => {
    if (last?.place !== place) last = { place, calendar: calendarOf(place) };
    return last.calendar;
  };
}

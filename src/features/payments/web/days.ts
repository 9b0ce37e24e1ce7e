import { serverNow } from '../../../platform/web/api/server-clock.ts';
import { nextBankDay } from '../../../rules/banking/business-days.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';

export const today = (): string => dayOf(new Date(serverNow()));

/** Not today, which would have passed for a batch that is approved tomorrow. */
export const usualPaymentDate = (): string => nextBankDay(addDays(today(), 1));

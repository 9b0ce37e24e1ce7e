import type { Context } from '../../../platform/server/context.ts';
import { route } from '../../../platform/server/http/route.ts';
import { fifthWorkingDay, nextBankDay } from '../../../rules/banking/business-days.ts';
import { addMonths, dayOf, formatDay } from '../../../rules/calendar.ts';
import { refuse } from '../locales/server.ts';
import { dateCheckQuery, dateCheckShape, paymentPermissions } from '../schemas.ts';
import { presentFindings, sentenceOf } from './findings.ts';
import type { Finding } from './tables.ts';

export function checkDate(
  { now }: Pick<Context, 'now'>,
  day: string,
  salaryPeriod?: string,
): { findings: Finding[]; suggestedDate: string; fifthWorkingDay: string | null } {
  const today = dayOf(now);
  const suggestedDate = nextBankDay(day < today ? today : day);
  const deadline = salaryPeriod ? fifthWorkingDay(addMonths(salaryPeriod, 1)) : null;
  const findings: Finding[] = [];
  const values = { day: formatDay(day), next: formatDay(suggestedDate) };
  if (suggestedDate !== day) findings.push({ code: day < today ? 'past-date' : 'not-business-day', values });
  if (deadline && day > deadline)
    findings.push({ code: 'after-fifth-working-day', values: { day: formatDay(deadline) } });
  return { findings, suggestedDate, fifthWorkingDay: deadline };
}

export function requireFitDate(context: Context, day: string): void {
  const [fault] = checkDate(context, day).findings;
  if (fault) throw refuse('PAYMENT_DATE_INVALID', { reason: sentenceOf(fault) });
}

export const dateCheckRoute = route({
  method: 'GET',
  path: '/payment-date-check',
  summary: 'Whether banks pay on a day, the next day on which they do, and the legal deadline of a month of salaries',
  access: paymentPermissions.view,
  query: dateCheckQuery,
  response: dateCheckShape,
  async handle(context, { query: { day = dayOf(context.now), salaryPeriod } }) {
    const { findings, ...days } = checkDate(context, day, salaryPeriod);
    return { ...days, checks: presentFindings(findings, context.language) };
  },
});

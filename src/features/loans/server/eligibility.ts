import { ne } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import type { Refusal } from '../../../platform/server/refusal.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { type Language, say } from '../../../rules/language.ts';
import { monthsAfter } from '../../../rules/loans/dates.ts';
import type { Member } from '../../association/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import type { Margin } from '../schemas.ts';
import { oldestPayslip, workOutMargin } from './margin.ts';
import { isLive, loansWhere, ofPerson } from './select.ts';
import { type LendingRules, type Loan, loans } from './tables.ts';

/** There is a margin unless there is an obstacle. */
export type Eligibility = { obstacle: null; margin: Margin } | { obstacle: Refusal; margin: Margin | null };

export const explain = ({ code, kind, values }: Refusal, language: Language): { code: string; message: string } => ({
  code,
  message: say(kind.detail, language, values).trim(),
});

async function employmentObstacle(association: Context, member: Member, months: number): Promise<Refusal | null> {
  const [contract] = await atCustomer(association, member.memberCustomerId, async (employer) =>
    employer.db
      .select({ admissionDate: contracts.admissionDate, terminationDate: contracts.terminationDate })
      .from(contracts)
      .where(byId(employer, contracts, member.contractId)),
  );
  if (!contract || contract.terminationDate) return refuse('LOAN_NOT_DEDUCTIBLE');
  if (months === 0) return null;
  if (!contract.admissionDate) return refuse('LOAN_TENURE_UNKNOWN');
  const from = monthsAfter(contract.admissionDate, months);
  return from > dayOf(association.now) ? refuse('LOAN_TENURE_SHORT', { months, day: formatDay(from) }) : null;
}

/** Whether a member may borrow at all, and how much a month. Asked at the request, and again, `apartFrom` it, at the approval. */
export async function judge(
  association: Context,
  member: Member,
  rules: LendingRules,
  apartFrom?: Loan,
): Promise<Eligibility> {
  const { consents, partner, details } = member;
  if (partner.state !== 'active' || rules.maxOpenLoans === 0)
    return { obstacle: refuse('LOANS_NOT_OFFERED'), margin: null };
  if (!consents.includes('payslips') || !consents.includes('deductions'))
    return { obstacle: refuse('LOAN_NEEDS_CONSENT'), margin: null };
  const obstacle = await employmentObstacle(association, member, rules.minTenureMonths);
  if (obstacle) return { obstacle, margin: null };

  const live = await loansWhere(
    association,
    ofPerson(member.personId),
    isLive,
    apartFrom && ne(loans.id, apartFrom.id),
  );
  const margin = await workOutMargin(association, member, rules.marginShare, live);
  if (!margin)
    return { obstacle: refuse('LOAN_NO_PAYSLIP', { month: formatDay(oldestPayslip(association.now)) }), margin };
  if (live.length >= rules.maxOpenLoans)
    return { obstacle: refuse('TOO_MANY_LOANS', { most: rules.maxOpenLoans }), margin };
  if (!details.account && !details.pixKey) return { obstacle: refuse('LOAN_NO_BANK_DATA'), margin };
  return { obstacle: null, margin };
}

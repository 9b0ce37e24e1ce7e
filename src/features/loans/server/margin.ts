import { between, desc, eq, isNotNull } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { addMonths, dayOf } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { availablePay, habitualPayOf, marginOf, otherLoansIn, typicalMonth } from '../../../rules/loans/margin.ts';
import { sum } from '../../../rules/money.ts';
import type { PayslipItem } from '../../../rules/payslip.ts';
import type { Member } from '../../association/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { contentOf } from '../../deliveries/server/index.ts';
import { deliveries, deliveryBatches } from '../../deliveries/server/tables.ts';
import { payslipKind } from '../../payslips/server/index.ts';
import { loanLimits, type Margin } from '../schemas.ts';
import type { Loan, MarginRecord } from './tables.ts';

export const oldestPayslip = (now: Date): string => addMonths(dayOf(now).slice(0, 7), -loanLimits.payslipMonths);

/** The latest itemised months that the worker can see, newest first. */
async function recentPay(employer: Context, contractId: string): Promise<{ period: string; items: PayslipItem[] }[]> {
  const rows = await employer.db
    .select({ period: deliveries.period, content: deliveries.content })
    .from(deliveries)
    .innerJoin(deliveryBatches, ofCustomer(employer, deliveryBatches, eq(deliveryBatches.id, deliveries.batchId)))
    .where(
      ofCustomer(
        employer,
        deliveries,
        ...[
          eq(deliveries.contractId, contractId),
          eq(deliveries.kind, payslipKind.id),
          eq(deliveries.variant, 'monthly'),
        ],
        ...[eq(deliveries.standing, 'current'), eq(deliveries.hidden, false), isNotNull(deliveryBatches.publishedAt)],
        between(deliveries.period, oldestPayslip(employer.now), dayOf(employer.now).slice(0, 7)),
      ),
    )
    .orderBy(desc(deliveries.period));
  return [...groupsByKey(rows, ({ period }) => period)]
    .map(([period, slips]) => ({
      period,
      items: slips.flatMap((slip) => contentOf(payslipKind, slip).body.items as PayslipItem[]),
    }))
    .filter(({ items }) => items.length > 0)
    .slice(0, loanLimits.payslipMonths);
}

/** Null with no payslip to judge by. `live` are the person's other loans and requests. */
export async function workOutMargin(
  association: Context,
  member: Member,
  share: string,
  live: readonly Loan[],
): Promise<Margin | null> {
  const months = await atCustomer(association, member.memberCustomerId, (employer) =>
    recentPay(employer, member.contractId),
  );
  const typical = typicalMonth(
    months.map(({ period, items }) => {
      const pay = habitualPayOf(items);
      return { ...pay, period, available: availablePay(pay) };
    }),
  );
  if (!typical) return null;

  const deducting = live.filter(({ withdrawnOn }) => !withdrawnOn);
  const running = sum(deducting.filter(({ stage }) => stage === 'running').map(({ instalment }) => instalment));
  const reserved = sum(deducting.map(({ instalment }) => instalment)) - running;
  const otherLenders = otherLoansIn(months[0]?.items ?? [], member.partner.loanItemCode);
  const [limit, taken] = [marginOf(typical.available, share), running + reserved + otherLenders];
  return {
    ...{ ...typical, months: months.length, share, limit, running, reserved, otherLenders, taken },
    leftOut: typical.leftOut.map(({ description, earning }) => ({ description, amount: earning })),
    free: Math.max(0, limit - taken),
  };
}

export const recordOf = ({ period, months, available, limit, taken }: Margin): MarginRecord => ({
  period,
  months,
  available,
  limit,
  taken,
});

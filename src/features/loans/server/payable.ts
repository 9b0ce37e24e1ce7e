import { eq, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { fill } from '../../../rules/language.ts';
import { membersByIds } from '../../association/server/index.ts';
import { holdingStates } from '../../payments/schemas.ts';
import { chooseDestination, loadPayments, type Payable, type PayableKind } from '../../payments/server/index.ts';
import { type PaymentRow, payments } from '../../payments/server/tables.ts';
import { words } from '../locales/server.ts';
import { loanCode } from '../schemas.ts';
import { loansWhere } from './select.ts';
import { type Loan, loans } from './tables.ts';

const kind = 'loan';

export const isInNoBatch: SQL = sql`not exists (
  select from ${payments}
  where ${payments.customerId} = ${loans.customerId} and ${payments.obligation} = ${`${kind}:`} || ${loans.id}
    and ${anyOf(payments.state, holdingStates)})`;

export const paymentsOfLoan = (association: Context, loan: Loan): Promise<PaymentRow[]> =>
  loadPayments(association, eq(payments.obligation, `${kind}:${loan.id}`));

/** They name no person or contract, so that nothing of the employer's shows them: own payments, bundles, "view as". */
export async function payablesOf(association: Context, signed: readonly Loan[]): Promise<Payable[]> {
  const members = await membersByIds(
    association,
    signed.map(({ membershipId }) => membershipId),
  );
  return signed.map((loan) => {
    const { name, cpf, details } = found(members.get(loan.membershipId));
    return {
      ...{ kind, obligation: `${kind}:${loan.id}`, sourceId: loan.id, due: loan.received, name, taxId: cpf },
      title: fill(words.loanNamed, { code: loanCode(loan.number) }),
      period: dayOf(loan.createdAt).slice(0, 7),
      // A salary account takes credits from the employer alone.
      given: { destination: chooseDestination(details, details.accountType === 'salary'), source: 'typed' },
    };
  });
}

export const loanPayables: PayableKind = {
  id: kind,
  indivisible: true,
  async current(association, rows) {
    const named = anyOf(
      loans.id,
      rows.flatMap(({ sourceId }) => sourceId ?? []),
    );
    return payablesOf(association, await loansWhere(association, named, eq(loans.stage, 'awaiting-payout')));
  },
};

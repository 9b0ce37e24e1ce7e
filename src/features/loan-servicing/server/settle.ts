import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { centavos, formatMoney } from '../../../rules/money.ts';
import { closeLoan, lockLoans } from '../../loans/server/index.ts';
import { refuse } from '../locales/server.ts';
import { refundInput, servicingPermissions, writeOffInput } from '../schemas.ts';
import { type AccountRow, findAccount } from './find-account.ts';
import { servicingNotices, tellBorrowers } from './notices.ts';
import { maySettle } from './show-account.ts';
import { loanRefunds } from './tables.ts';

async function lockOthersAccount(association: ActorContext, loanId: string): Promise<AccountRow> {
  await lockLoans(association);
  const account = await findAccount(association, loanId);
  if (!(await maySettle(association, account))) throw refuse('OWN_LOAN_ACCOUNT');
  return account;
}

export const refundRoute = route({
  method: 'POST',
  path: '/loan-accounts/:id/refunds',
  summary: 'Record that money collected beyond what was owed went back to the member; no money moves',
  access: servicingPermissions.settle,
  params: idParams,
  body: refundInput,
  async handle(context, { params, body: { amount, paidOn, reason } }) {
    const { loan, owedBack } = await lockOthersAccount(context, params.id);
    if (amount > owedBack) throw refuse('REFUND_ABOVE_SURPLUS', { amount: formatMoney(Math.max(0, owedBack)) });
    if (paidOn > dayOf(context.now)) throw refuse('REFUND_IN_THE_FUTURE');
    await context.db.insert(loanRefunds).values({
      ...{ customerId: context.customerId, loanId: loan.id, amount: centavos(amount), paidOn, reason },
      recordedByName: context.actor.name,
    });
    await audit(context, { action: 'loan-account.refunded', subjectId: loan.id, after: { amount, paidOn } });
    await tellBorrowers(context, servicingNotices.refunded, [loan.id]);
  },
});

export const writeOffRoute = route({
  method: 'POST',
  path: '/loan-accounts/:id/write-off',
  summary: 'Stop collecting a running loan, with a reason. The member can still pay it',
  access: servicingPermissions.settle,
  params: idParams,
  body: writeOffInput,
  async handle(context, { params, body }) {
    const { loan, open } = await lockOthersAccount(context, params.id);
    if (loan.stage !== 'running') throw refuse('LOAN_ACCOUNT_CLOSED');
    await closeLoan(context, loan.id, { on: dayOf(context.now), note: body.reason });
    await audit(context, { action: 'loan-account.written-off', subjectId: loan.id, after: { amount: open } });
  },
});

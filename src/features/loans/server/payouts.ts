import { asc, eq } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { nextBankDay } from '../../../rules/banking/business-days.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { findAssociation, findMember, isOwnMembership, requireAssociation } from '../../association/server/index.ts';
import { memberships } from '../../association/server/tables.ts';
import { payingAccountsOf } from '../../banking/server/index.ts';
import { paymentPermissions } from '../../payments/schemas.ts';
import {
  addPayments,
  findBatch,
  lockPayment,
  lockPayments,
  newestFirst,
  pageOfPayments,
  presentBatch,
  submitBatch,
  summarizePayment,
} from '../../payments/server/index.ts';
import { type BatchRow, type PaymentRow, payments } from '../../payments/server/tables.ts';
import { refuse, words } from '../locales/server.ts';
import { loanCode, loanPermissions, type Payout, type PayoutInput, type PayoutsDue, payoutLimits } from '../schemas.ts';
import { lockLoans } from './history.ts';
import { isInNoBatch, payablesOf } from './payable.ts';
import { findLoan, itsMembership, loansWhere } from './select.ts';
import { loans } from './tables.ts';
import { tellOfPayout } from './tell.ts';

/**
 * The actor as the payment mechanism must see them. Finance's own permissions would open the operator's payroll, so they
 * are lent for one call, and only over the association's company.
 */
export async function asPayer(association: ActorContext): Promise<ActorContext> {
  const { actor } = association;
  const { prepare, send, mark, approve } = paymentPermissions;
  const lent = [
    ...(may(actor, loanPermissions.pay) ? [prepare, send, mark] : []),
    ...(may(actor, loanPermissions.approvePayouts) ? [approve] : []),
  ];
  const settings = await findAssociation(association);
  const permissions = new Set([...actor.permissions, ...lent.map(({ id }) => id)]);
  const companyIds = settings ? [settings.companyId] : [];
  return { ...association, actor: { ...actor, permissions, scope: { kind: 'companies', companyIds } } };
}

export async function payoutsDue(association: ActorContext): Promise<PayoutsDue> {
  const rows = await association.db
    .select({ loan: loans, memberName: memberships.name })
    .from(loans)
    .innerJoin(memberships, itsMembership(association))
    .where(ofCustomer(association, loans, eq(loans.stage, 'awaiting-payout'), isInNoBatch))
    .orderBy(asc(loans.number))
    .limit(payoutLimits.loans);
  const settings = await findAssociation(association);
  const accounts = settings ? await payingAccountsOf(await asPayer(association), settings.companyId) : [];
  return {
    loans: rows.map(({ loan: { id, number, received, simulation }, memberName }) => ({
      ...{ id, code: loanCode(number), memberName, amount: received, payoutOn: simulation.payoutOn },
    })),
    payingAccounts: accounts.filter(({ active }) => active),
    suggestedDate: nextBankDay(dayOf(association.now)),
    can: { prepare: may(association.actor, loanPermissions.pay) },
  };
}

/** Makes the batch and asks for its approval in one step: it has nothing to edit. */
export async function preparePayout(
  association: ActorContext,
  { loanIds, ...sending }: PayoutInput,
): Promise<BatchRow> {
  const { companyId } = await requireAssociation(association);
  const payer = await asPayer(association);
  await lockPayments(payer);
  await lockLoans(payer);
  const chosen = await loansWhere(payer, anyOf(loans.id, loanIds));
  found(chosen.length === new Set(loanIds).size ? chosen : null);
  const unready = chosen.find(({ stage }) => stage !== 'awaiting-payout');
  if (unready) throw refuse('LOAN_NOT_PAYABLE', { code: loanCode(unready.number) });

  const head = { ...sending, companyId, title: words.payouts, period: sending.paymentDate.slice(0, 7) };
  const payables = await payablesOf(payer, chosen);
  const { id } = await addPayments(payer, { ...head, purpose: 'other', origin: 'other' }, payables, { all: true });
  const batch = await submitBatch(payer, id);
  await tellOfPayout(association, loanPermissions.approvePayouts, id);
  return batch;
}

export async function presentPayout(payer: ActorContext, id: string): Promise<Payout> {
  const batch = await presentBatch(payer, await findBatch(payer, id));
  const page = await pageOfPayments(payer, eq(payments.batchId, id), { limit: payoutLimits.loans }, newestFirst);
  return { ...batch, payments: page.items.map((listed) => summarizePayment(payer, listed)) };
}

/** A mark starts or stops a debt, so nobody makes one on their own loan. */
export async function lockOthersPayment(payer: ActorContext, id: string): Promise<PaymentRow> {
  const payment = await lockPayment(payer, id);
  const { membershipId } = await findLoan(payer, found(payment.sourceId));
  if (await isOwnMembership(payer, await findMember(payer, membershipId))) throw refuse('OWN_LOAN');
  return payment;
}

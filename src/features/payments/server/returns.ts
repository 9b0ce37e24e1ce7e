import { isNotNull } from 'drizzle-orm';
import { effectsOf, explainCodes } from '../../../formats/cnab/codes.ts';
import type { BankReturnRecord } from '../../../formats/records.ts';
import { inScope } from '../../../platform/server/actor.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { fill } from '../../../rules/language.ts';
import type { Judgement, ReturnHandler, Sent } from '../../banking/server/index.ts';
import { stateNames, words } from '../locales/server.ts';
import { announceLater } from './announce.ts';
import { handleLatePayments } from './late-payments.ts';
import { movePayments, together } from './moves.ts';
import { itsBatch, lockPayments } from './select.ts';
import { hasGone, type Outcome, outweighs, stateOf } from './states.ts';
import { type PaymentRow, paymentBatches, payments } from './tables.ts';

type SentPayment = PaymentRow & Sent & { paymentDate: string };

function outcomeOf({ state, bank, codes }: BankReturnRecord): Outcome {
  if (state === 'denied') return effectsOf(bank, codes, 'payment').includes('denied') ? 'denied' : 'faulted';
  return state === 'paid' || state === 'returned' || state === 'reversed' ? state : 'scheduled';
}

/** A person's word that it was paid gives way to the bank's, be that a confirmation or a refusal. */
const counts = (row: PaymentRow, said: Outcome): boolean =>
  outweighs(said, row.outcome) || (row.byHand && row.outcome === 'paid' && said !== 'scheduled');

const isLate = (row: PaymentRow, said: Outcome): boolean =>
  row.release !== null && hasGone({ state: stateOf({ ...row, outcome: said }) });

function judge(row: PaymentRow, line: BankReturnRecord): Judgement {
  const said = outcomeOf(line);
  if (!counts(row, said))
    return { effect: 'none', message: fill(words.standsAs, { name: row.name, state: stateNames[row.state] }) };
  const values = { name: row.name, state: stateNames[stateOf({ ...row, outcome: said })] };
  return { effect: 'change', message: fill(isLate(row, said) ? words.takenUpLate : words.becomes, values) };
}

function changeBy(row: SentPayment, line: BankReturnRecord): Partial<PaymentRow> {
  const outcome = outcomeOf(line);
  const isPaid = outcome === 'paid';
  return {
    ...{ outcome, state: stateOf({ ...row, outcome }), byHand: false, codes: line.codes },
    reasons: explainCodes(line.bank, line.codes),
    paidOn: isPaid ? (line.effectiveDate ?? row.paymentDate) : null,
    authentication: isPaid ? line.authentication : null,
    bankReference: line.bankNumber ?? row.bankReference,
  };
}

export const paymentReturns: ReturnHandler<SentPayment> = {
  service: 'payment',
  async find(context, references, { lock }) {
    if (lock) await lockPayments(context);
    const { payingAccountId, paymentDate } = paymentBatches;
    const rows = await context.db
      .select({ row: payments, payingAccountId, paymentDate })
      .from(payments)
      .innerJoin(paymentBatches, itsBatch)
      .where(
        ofCustomer(
          context,
          payments,
          inScope(context.actor, payments),
          anyOf(payments.reference, references),
          isNotNull(payments.remittanceId),
        ),
      );
    return rows.map(({ row, ...batch }) => ({ ...row, ...batch, payingAccountId: found(batch.payingAccountId) }));
  },
  judge,
  async apply(context, answered) {
    const changes = new Map(answered.map(({ item, line }) => [item.id, changeBy(item, line)]));
    const rows = answered.map(({ item }) => item);
    const moved = await movePayments(
      context,
      rows,
      ({ id }) => found(changes.get(id)),
      ({ reasons }) => together(reasons),
    );
    await handleLatePayments(
      context,
      moved.filter((row) => row.release !== null && hasGone(row)),
    );
    await announceLater(
      context,
      moved.filter(({ state }) => state === 'paid'),
    );
  },
};

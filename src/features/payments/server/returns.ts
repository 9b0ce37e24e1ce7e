import { isNotNull } from 'drizzle-orm';
import { effectsOf, explainCodes } from '../../../formats/cnab/codes.ts';
import { outweighs, type PaymentOutcome } from '../../../formats/cnab/states.ts';
import type { BankReturnRecord } from '../../../formats/records.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { fill } from '../../../rules/language.ts';
import type { Judgement, ReturnHandler, Sent } from '../../banking/server/index.ts';
import { inReach } from '../../banking/server/index.ts';
import { stateNames, words } from '../locales/server.ts';
import { announceLater } from './announce.ts';
import { handleLatePayments } from './late-payments.ts';
import { movePayments, together } from './moves.ts';
import { itsBatch, lockPayments } from './select.ts';
import { hasGone, stateOf } from './states.ts';
import { type PaymentRow, paymentBatches, payments } from './tables.ts';

type SentPayment = PaymentRow & Sent & { paymentDate: string };

function outcomeOf({ state, bank, codes }: BankReturnRecord): PaymentOutcome {
  if (state === 'denied') return effectsOf(bank, codes, 'payment').includes('denied') ? 'denied' : 'faulted';
  return state === 'paid' || state === 'returned' || state === 'reversed' ? state : 'scheduled';
}

/**
 * News from the bank overrules a person's mark, since a wrong mark is how a debt gets paid again. Two marks stay where
 * the news does not contradict them.
 */
function keepsMark({ byHand, outcome }: PaymentRow, said: PaymentOutcome): boolean {
  if (!byHand) return false;
  return outcome === 'paid' ? said === 'scheduled' : outcome === 'reversed' && said !== 'scheduled' && said !== 'paid';
}

function changeBy(row: SentPayment, line: BankReturnRecord): Partial<PaymentRow> {
  const said = outcomeOf(line);
  const fromBank = { bankOutcome: said, bankReference: line.bankNumber ?? row.bankReference };
  const { outcome, state, byHand, codes, reasons, paidOn, authentication } = row;
  if (keepsMark(row, said)) return { ...fromBank, outcome, state, byHand, codes, reasons, paidOn, authentication };
  const isPaid = said === 'paid';
  return {
    ...{ ...fromBank, outcome: said, state: stateOf({ ...row, outcome: said }), byHand: false, codes: line.codes },
    reasons: explainCodes(line.bank, line.codes),
    paidOn: isPaid ? (line.effectiveDate ?? row.paymentDate) : null,
    authentication: isPaid ? line.authentication : null,
  };
}

const isLate = (row: PaymentRow): boolean => row.release !== null && hasGone(row);

function judge(row: SentPayment, line: BankReturnRecord): Judgement {
  const standsAs = fill(words.standsAs, { name: row.name, state: stateNames[row.state] });
  const said = outcomeOf(line);
  if (!outweighs(said, row.bankOutcome)) return { effect: 'none', message: standsAs };
  if (keepsMark(row, said)) return { effect: 'change', message: standsAs };
  const moved = { ...row, outcome: said, state: stateOf({ ...row, outcome: said }) };
  const values = { name: row.name, state: stateNames[moved.state] };
  return { effect: 'change', message: fill(isLate(moved) ? words.takenUpLate : words.becomes, values) };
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
          inReach(context.actor, payments),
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
    await handleLatePayments(context, moved.filter(isLate));
    await announceLater(
      context,
      moved.filter(({ state }) => state === 'paid'),
    );
  },
};

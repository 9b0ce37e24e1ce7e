import { and, isNotNull } from 'drizzle-orm';
import { isWriteOff } from '../../../formats/cnab/codes.ts';
import type { BankReturnRecord } from '../../../formats/records.ts';
import { updateMany } from '../../../platform/server/database/bulk.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { fill } from '../../../rules/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { Judgement, ReturnHandler } from '../../banking/server/index.ts';
import { judgements } from '../locales/server.ts';
import type { BoletoState } from '../schemas.ts';
import { type Boleto, confidentialKinds, selectBoletos } from './boleto.ts';
import { flagFor, receiptsOf, receive } from './receive.ts';
import { boletos } from './tables.ts';

type Slip = Boleto & { payingAccountId: string; paidAtBank: number | null };
type Answer = 'registered' | 'denied' | 'written-off';

/** An answer moves a boleto only upwards, so files end in the same state in any order and any number of times. */
const weights: Record<BoletoState, number> = {
  'awaiting-generation': 0,
  'awaiting-sending': 0,
  'awaiting-confirmation': 0,
  denied: 1,
  // Above a denial: a remittance sent twice has its second copy denied, and the first can still be paid.
  registered: 2,
  cancelled: 3,
  'written-off': 4,
  paid: 5,
};

function answerOf({ state, codes }: BankReturnRecord): Answer | null {
  if (state === 'denied') return isWriteOff(codes) ? 'written-off' : 'denied';
  return state === 'registered' ? state : null;
}

const paidBy = (line: BankReturnRecord): number => line.paidAmount ?? line.amount;
const known: Judgement = { effect: 'none', message: judgements.known };
const unexpected: Judgement = { effect: 'hold', message: judgements.unexpected };

function judgePayment(slip: Slip, paid: number): Judgement {
  const values = { amount: formatMoney(paid), name: slip.payerName };
  if (paid <= 0) return unexpected;
  if (slip.paidAtBank === null)
    return { effect: 'change', message: fill(judgements[flagFor(slip, paid) ?? 'paid'], values) };
  if (slip.paidAtBank === paid) return known;
  return {
    effect: 'hold',
    message: fill(judgements.otherAmount, { ...values, recorded: formatMoney(slip.paidAtBank) }),
  };
}

/** It looks only in the customer that sent the file in, and none but the operator has any boleto. */
export const collectionReturns: ReturnHandler<Slip> = {
  service: 'collection',

  async find(context, references, { lock }) {
    const where = and(anyOf(boletos.reference, references), isNotNull(boletos.ourNumber));
    const rows = await selectBoletos(context, where, { lock });
    const ids = rows.map(({ id }) => id);
    const atBank = (await receiptsOf(context, ids)).filter(({ method }) => method === 'boleto');
    const paid = new Map(atBank.map(({ boletoId, amount }) => [boletoId, amount]));
    const unnamed = confidentialKinds(context);
    return rows.map((row) => ({
      ...row,
      payerName: unnamed.includes(row.kind) ? row.reference : row.payerName,
      payingAccountId: found(row.payingAccountId),
      paidAtBank: paid.get(row.id) ?? null,
    }));
  },

  judge(slip, line) {
    if (line.state === 'paid') return judgePayment(slip, paidBy(line));
    const answer = answerOf(line);
    if (!answer) return unexpected;
    return weights[answer] > weights[slip.state] ? { effect: 'change', message: judgements[answer] } : known;
  },

  async apply(context, answered, { importId }) {
    const moved = answered.flatMap(({ item: { id }, line }) => {
      const state = answerOf(line);
      return state ? [{ id, state, bankCodes: line.codes, instruction: null, nextDueDate: null }] : [];
    });
    await updateMany(context, boletos, moved);
    const arrivals = answered
      .filter(({ line }) => line.state === 'paid')
      .map(({ item, line }) => ({
        ...{ boleto: item, method: 'boleto' as const, amount: paidBy(line), fee: line.fee },
        ...{ paidOn: line.effectiveDate ?? dayOf(context.now), importId, confirmedBy: null, reason: null },
      }));
    await receive(context, arrivals);
  },
};

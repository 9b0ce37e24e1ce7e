import { randomBytes } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { insertNew } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { largestBoleto } from '../../../rules/banking/boleto.ts';
import { addDays, dayOf, formatDay } from '../../../rules/calendar.ts';
import type { Text } from '../../../rules/language.ts';
import { centavos, formatMoney } from '../../../rules/money.ts';
import { fold } from '../../../rules/names.ts';
import { refuse } from '../locales/server.ts';
import { type BoletoMethod, boletoAmountField, openStates, type PayerAddress } from '../schemas.ts';
import { atOperator, type Boleto, type BoletoKind, selectBoletos } from './boleto.ts';
import { collectionMethods } from './collecting-accounts.ts';
import { generateWaiting } from './generate.ts';
import { boletos } from './tables.ts';

export interface Charge {
  /** The record that it pays for. */
  subjectId: string;
  method: BoletoMethod;
  description: Text;
  amount: number;
  dueDate: string;
  /** A boleto needs the address; a Pix code does not. */
  payer: { companyId: string | null; name: string; taxId: string; address: PayerAddress | null };
  /** The actor is collecting and not paying, and so may confirm its receipt. */
  byCreditor?: boolean;
}

export function requireDueDate({ now }: Context, dueDate: string): void {
  const [from, to] = [dayOf(now), addDays(dayOf(now), 365)];
  if (dueDate < from || dueDate > to)
    throw refuse('DUE_DATE_OUT_OF_RANGE', { from: formatDay(from), to: formatDay(to) });
}

export async function requireCollection(context: Context, kind: BoletoKind, method: BoletoMethod): Promise<void> {
  if (!(await collectionMethods(context, kind)).includes(method)) throw refuse('COLLECTION_NOT_SET_UP');
}

function rowOf(
  context: Context,
  kind: BoletoKind,
  { subjectId, method, description, amount, dueDate, payer, byCreditor }: Charge,
) {
  requireDueDate(context, dueDate);
  if (method === 'boleto' && !payer.address) throw refuse('PAYER_ADDRESS_REQUIRED', { name: payer.name });
  if (!boletoAmountField.safeParse(amount).success)
    throw refuse('BOLETO_AMOUNT_OUT_OF_RANGE', { largest: formatMoney(largestBoleto) });
  const reference = `B${randomBytes(8).toString('hex').toUpperCase()}`;
  return {
    ...{ id: newId(), kind: kind.id, subjectId, method, reference, description, dueDate, amount: centavos(amount) },
    ...{ payerCustomerId: context.customerId, payerCompanyId: payer.companyId, payerAddress: payer.address },
    ...{
      payerName: payer.name,
      payerTaxId: payer.taxId,
      foldedWords: fold(`${payer.name} ${payer.taxId} ${reference}`),
    },
    requesterId: !byCreditor && context.actor?.customerId === context.customerId ? context.actor.personId : null,
    issuedOn: dayOf(context.now),
    state: 'awaiting-generation' as const,
  };
}

/**
 * Call it at the payer's customer. It gives each subject's boleto, in order; one that has an open or paid boleto keeps it.
 * With no account, or no numbers left, they await generation.
 */
export async function issueBoletos(context: Context, kind: BoletoKind, charges: readonly Charge[]): Promise<Boleto[]> {
  const rows = charges.map((charge) => rowOf(context, kind, charge));
  const subjectIds = charges.map(({ subjectId }) => subjectId);
  const standing = and(
    eq(boletos.payerCustomerId, context.customerId),
    eq(boletos.kind, kind.id),
    anyOf(boletos.subjectId, subjectIds),
    anyOf(boletos.state, [...openStates, 'paid']),
  );
  return atOperator(context, async (operator) => {
    const served = new Set((await selectBoletos(operator, standing)).map(({ subjectId }) => subjectId));
    const wanted = rows.filter(({ subjectId }) => !served.has(subjectId));
    const added = await insertNew(operator, boletos, wanted);
    await generateWaiting(operator, kind.id);
    await audit(
      operator,
      ...wanted
        .filter(({ id }) => added.has(id))
        .map(({ id, amount, dueDate }) => ({
          action: 'boleto.issued' as const,
          subjectId: id,
          after: { amount, dueDate },
        })),
    );
    const bySubject = new Map((await selectBoletos(operator, standing)).map((boleto) => [boleto.subjectId, boleto]));
    return subjectIds.map((subjectId) => found(bySubject.get(subjectId)));
  });
}

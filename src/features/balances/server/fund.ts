import { eq } from 'drizzle-orm';
import { requirePermission } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { found } from '../../../platform/server/refusal.ts';
import { nextBankDay } from '../../../rules/banking/business-days.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { fill } from '../../../rules/language.ts';
import { centavos } from '../../../rules/money.ts';
import { type BoletoKind, issueBoletos, requireCollection } from '../../boletos/server/index.ts';
import { findCompany } from '../../companies/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import { balancePermissions, type FundingInput } from '../schemas.ts';
import { findBalance } from './balances.ts';
import { requireDebts } from './debts.ts';
import { fundings } from './tables.ts';

export const fundingKind: BoletoKind = { id: 'funding', name: words.funding };

/** Gives the boleto's id. Nothing is credited until the operator has the money. */
export async function askForFunding(context: ActorContext, input: FundingInput): Promise<string> {
  const { idempotencyKey, balanceId, method, amount, address, debtIds } = input;
  const balance = await findBalance(context, balanceId);
  await takeTurn(context, `funding ${idempotencyKey}`);
  const [earlier] = await context.db
    .select()
    .from(fundings)
    .where(ofCustomer(context, fundings, eq(fundings.idempotencyKey, idempotencyKey)));
  if (earlier && (earlier.balanceId !== balanceId || earlier.amount !== amount)) throw refuse('KEY_REUSED');
  if (earlier) return earlier.boletoId;

  const { id: companyId, name, taxId } = await findCompany(context, balance.companyId);
  await requireCollection(context, fundingKind, method);
  if (debtIds.length > 0) {
    requirePermission(context.actor, balancePermissions.payDebts);
    await requireDebts(context, companyId, debtIds);
  }
  const id = newId();
  const dueDate = input.dueDate ?? nextBankDay(addDays(dayOf(context.now), 7));
  const description =
    debtIds.length > 0
      ? words.debtPayment
      : fill(words.fundingOf, { name: balance.general ? words.general : balance.name });
  const charge = { subjectId: id, method, amount, dueDate, description, payer: { companyId, name, taxId, address } };
  const boletoId = found((await issueBoletos(context, fundingKind, [charge]))[0]).id;
  await context.db.insert(fundings).values({
    ...{ customerId: context.customerId, id, idempotencyKey, companyId, balanceId, boletoId, debtIds },
    amount: centavos(amount),
  });
  await audit(context, {
    action: 'balance.funding-requested',
    subjectId: balanceId,
    companyId,
    after: { amount, dueDate },
  });
  return boletoId;
}

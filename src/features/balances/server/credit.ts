import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { fill } from '../../../rules/language.ts';
import { sum } from '../../../rules/money.ts';
import type { Settlement } from '../../boletos/server/index.ts';
import { moving, post } from '../../ledger/server/index.ts';
import { words } from '../locales/server.ts';
import { accountOfBalance, outsideAccount, readBalance } from './balances.ts';
import { holdDebts, payDebts } from './debts.ts';
import { fundingKind } from './fund.ts';
import { fundings } from './tables.ts';

async function credit(context: Context, funding: typeof fundings.$inferSelect, settlement: Settlement): Promise<void> {
  const { companyId, balanceId, debtIds } = funding;
  const { boletoId, paidAmount: amount, method, reference } = settlement;
  const owed = debtIds.length > 0 ? await holdDebts(context, companyId, debtIds) : [];
  const balance = await readBalance(context, balanceId);
  const [from, to] = [await outsideAccount(context, 'funding', companyId), await accountOfBalance(context, balance)];
  const description = fill(method === 'pix' ? words.byPix : words.byBoleto, { reference });
  await post(context, {
    key: `funding:${boletoId}`,
    kind: 'funding',
    description,
    entries: moving(amount, from.id, to.id),
  });
  await audit(context, { action: 'balance.funded', subjectId: balanceId, companyId, after: { amount } });

  // Only with the money that came for them: what falls short, or is no longer owed, stays in the balance.
  if (owed.length > 0 && sum(owed.map((debt) => debt.amount)) <= amount) await payDebts(context, balance, owed);
}

/** The only way in which money enters a customer's ledger. */
export async function creditFundings(
  context: Context,
  { kind, settlements }: { kind: string; settlements: Settlement[] },
): Promise<void> {
  if (kind !== fundingKind.id) return;
  const bySubject = new Map(settlements.map((settlement) => [settlement.subjectId, settlement]));
  const rows = await context.db
    .select()
    .from(fundings)
    .where(ofCustomer(context, fundings, anyOf(fundings.id, bySubject.keys())))
    .orderBy(fundings.companyId, fundings.balanceId);
  if (rows.length !== bySubject.size) throw new Error('A paid boleto names a funding that does not exist');
  for (const funding of rows) await credit(context, funding, found(bySubject.get(funding.id)));
}

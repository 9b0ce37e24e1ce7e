import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { fill } from '../../../rules/language.ts';
import { sum } from '../../../rules/money.ts';
import type { Settlement } from '../../boletos/server/index.ts';
import { lockAccounts, moving, post } from '../../ledger/server/index.ts';
import { words } from '../locales/server.ts';
import { accountOfBalance, type Balance, outsideAccount, readBalance } from './balances.ts';
import { holdDebts, payDebts, stillOwed } from './debts.ts';
import { fundingKind } from './fund.ts';
import { fundings } from './tables.ts';

interface Credit {
  funding: typeof fundings.$inferSelect;
  balance: Balance;
  fromId: string;
  toId: string;
}

/** All at once: taken one funding at a time, the locks would cross those of a transfer between two of the balances. */
async function lockCredits(context: Context, rows: Credit['funding'][]): Promise<Credit[]> {
  const indebted = rows.filter(({ debtIds }) => debtIds.length > 0).map(({ companyId }) => companyId);
  for (const companyId of new Set(indebted)) await holdDebts(context, companyId);
  const credits: Credit[] = [];
  for (const funding of rows) {
    const balance = await readBalance(context, funding.balanceId);
    const from = await outsideAccount(context, 'funding', funding.companyId);
    credits.push({ funding, balance, fromId: from.id, toId: (await accountOfBalance(context, balance)).id });
  }
  await lockAccounts(
    context,
    credits.flatMap(({ fromId, toId }) => [fromId, toId]),
  );
  return credits;
}

async function credit(
  context: Context,
  { funding, balance, fromId, toId }: Credit,
  settlement: Settlement,
): Promise<void> {
  const { companyId, balanceId, debtIds } = funding;
  const { boletoId, paidAmount: amount, method, reference } = settlement;
  const owed = await stillOwed(context, companyId, debtIds);
  const description = fill(method === 'pix' ? words.byPix : words.byBoleto, { reference });
  await post(context, {
    key: `funding:${boletoId}`,
    kind: 'funding',
    description,
    entries: moving(amount, fromId, toId),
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
  for (const one of await lockCredits(context, rows)) await credit(context, one, found(bySubject.get(one.funding.id)));
}

import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { fill } from '../../../rules/language.ts';
import { centavos } from '../../../rules/money.ts';
import { type LedgerAccount, openAccount, post } from '../../ledger/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import { outsideAccount } from './balances.ts';
import { lockMoves } from './move-once.ts';
import { placeOf } from './slots.ts';
import { transfers } from './tables.ts';

/** One for each transfer, and guarded, so that no more can come out of transit than went in. */
export const transitAccount = (context: Context, transferId: string, companyId: string): Promise<LedgerAccount> =>
  openAccount(context, { kind: 'transit', ownerId: transferId, companyId, name: 'transit', guarded: true });

/** Takes a transfer out of transit: what was recovered to its destination, and the rest as spent. Checks no scope. */
export async function settleTransfer(context: Context, id: string, recovered: number): Promise<void> {
  await lockMoves(context);
  const [row] = await context.db
    .select()
    .from(transfers)
    .where(byId(context, transfers, id));
  const { held, settledAt, amount, fromCompanyId: companyId, fromName, toKind, toId, toName } = found(row);
  if (!held || settledAt) throw refuse('TRANSFER_NOT_IN_TRANSIT');

  const place = placeOf(context, toKind);
  const to = await place.destination(context, toId);
  const names = { from: fromName, to: toName };
  const spent = amount - recovered;
  const posted = await post(context, {
    ...{ key: `transfer-settlement:${id}`, kind: 'transfer-settlement', description: fill(words.settlement, names) },
    entries: [
      { accountId: (await transitAccount(context, id, companyId)).id, amount: -amount },
      { accountId: to.accountId, amount: recovered },
      { accountId: (await outsideAccount(context, 'spent', companyId)).id, amount: spent },
    ],
  });
  await context.db
    .update(transfers)
    .set({ recovered: centavos(recovered), settlementId: posted.id, settledAt: context.now })
    .where(byId(context, transfers, id));
  await audit(context, {
    action: 'balance.transfer-settled',
    companyId,
    after: { ...names, amount, recovered, spent },
  });
  if (recovered > 0) await place.credited?.(context, { transferId: id, endId: to.id, amount: recovered });
}

import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { centavos, formatMoney } from '../../../rules/money.ts';
import { settleTransfer } from '../../balances/server/index.ts';
import { isActor } from '../../boletos/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { refuse } from '../locales/server.ts';
import { programmePermissions, type Recovery, recoveryInput } from '../schemas.ts';
import { cardInstructions } from './tables.ts';

export async function confirmWithdrawal(
  context: ActorContext,
  id: string,
  { recovered, reason }: Recovery,
): Promise<void> {
  const wanted = byId(context, cardInstructions, id);
  const [row] = await context.db.select().from(cardInstructions).where(wanted).for('no key update');
  const withdrawal = found(row?.kind === 'withdrawal' ? row : undefined);
  const { number, serial, holderId } = withdrawal;
  const amount = found(withdrawal.amount);
  if (withdrawal.recovered !== null) throw refuse('WITHDRAWAL_CONFIRMED');
  if (withdrawal.fileId === null) throw refuse('WITHDRAWAL_NOT_FILED');
  if (await isActor(context, holderId, found(withdrawal.authorId))) throw refuse('OWN_WITHDRAWAL');
  if (recovered > amount) throw refuse('RECOVERED_TOO_MUCH', { amount: formatMoney(amount) });

  await context.db
    .update(cardInstructions)
    .set({ recovered: centavos(recovered) })
    .where(wanted);
  const after = { number, serial: String(serial), amount, recovered, reason };
  await audit(context, { action: 'card-withdrawal.confirmed', subjectId: id, after });
  await atCustomer(context, holderId, (customer) => settleTransfer(customer, found(withdrawal.transferId), recovered));
}

export const confirmWithdrawalRoute = route({
  method: 'POST',
  path: '/card-programme/instructions/:id/confirmation',
  summary: 'Say, once, what the issuer recovered for a withdrawal. That reaches its destination, and the rest is spent',
  access: programmePermissions.instruct,
  params: idParams,
  body: recoveryInput,
  handle: (context, { params, body }) => confirmWithdrawal(context, params.id, body),
});

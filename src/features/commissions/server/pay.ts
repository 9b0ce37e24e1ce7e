import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { invoices } from '../../invoices/server/tables.ts';
import { resellerPeople } from '../../resellers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { commissionPermissions, type PayoutInput, payoutInput } from '../schemas.ts';
import { commissions } from './tables.ts';

/** The reseller that the actor works for, whichever profile they are using. */
export async function employerOf(context: ActorContext): Promise<string | undefined> {
  const [own] = await context.db
    .select()
    .from(resellerPeople)
    .where(byId(context, resellerPeople, context.actor.personId));
  return own?.resellerId;
}

export async function payCommissions(
  context: ActorContext,
  { commissionIds, paidOn, note }: PayoutInput,
): Promise<void> {
  const chosen = ofCustomer(context, commissions, anyOf(commissions.id, commissionIds));
  const rows = await context.db
    .select({ commission: commissions, number: invoices.number })
    .from(commissions)
    .innerJoin(invoices, ofCustomer(context, invoices, eq(invoices.id, commissions.invoiceId)))
    .where(chosen)
    .orderBy(commissions.id)
    .for('no key update', { of: commissions });
  if (rows.length !== new Set(commissionIds).size) throw refuseRequest('NOT_FOUND');

  const employer = await employerOf(context);
  const from = found(
    rows
      .map(({ commission }) => commission.earnedOn)
      .sort()
      .at(-1),
  );
  for (const { commission, number } of rows) {
    if (commission.resellerId === employer) throw refuse('OWN_COMMISSION');
    if (commission.paidOn) throw refuse('COMMISSION_ALREADY_PAID', { number });
  }
  if (paidOn < from || paidOn > dayOf(context.now)) throw refuse('COMMISSION_PAYMENT_DAY', { from: formatDay(from) });

  await context.db.update(commissions).set({ paidOn, note }).where(chosen);
  await audit(
    context,
    ...rows.map(({ commission: { id, amount } }) => ({
      action: 'commission.paid' as const,
      subjectId: id,
      after: { amount, paidOn, note },
    })),
  );
}

export const payCommissionsRoute = route({
  method: 'POST',
  path: '/commission-payouts',
  summary: 'Record that commissions were paid outside the portal: all of them, or none',
  access: commissionPermissions.pay,
  body: payoutInput,
  handle: (context, { body }) => payCommissions(context, body),
});

import { desc, eq, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { chunksOf } from '../../../platform/server/database/bulk.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type Route, route } from '../../../platform/server/http/route.ts';
import { loginStateOf } from '../../identity/server/index.ts';
import { notify } from '../../notifications/server/index.ts';
import { remindersInput, remindersShape } from '../schemas.ts';
import type { DeliveryKind } from './delivery-kind.ts';
import { deliveryNotices, toWorkers } from './notices.ts';
import { isPending, joined, matching, requireAllVisible, visibleTo } from './select-deliveries.ts';
import { filterOf, filterShapeOf } from './shapes.ts';
import { deliveries } from './tables.ts';

const quietMilliseconds = 12 * 3_600_000;

/** One reminder to each person who has not answered, about their latest such document. */
async function remindWorkers(
  context: ActorContext,
  kind: DeliveryKind,
  chosen: SQL | undefined,
): Promise<z.input<typeof remindersShape>> {
  const { id, personId, period, variant, remindedAt } = deliveries;
  const fields = { id, personId, period, variant, remindedAt, login: loginStateOf(context.now) };
  const pending = await joined(context.db.select(fields).from(deliveries).$dynamic())
    .where(
      visibleTo(context, kind, chosen, isPending, eq(deliveries.standing, 'current'), eq(deliveries.hidden, false)),
    )
    .orderBy(desc(period), id)
    .for('no key update', { of: deliveries });
  const due = pending.filter(
    (document) => context.now.getTime() - (document.remindedAt?.getTime() ?? 0) >= quietMilliseconds,
  );
  const latest = [...new Map(due.toReversed().map((document) => [document.personId, document])).values()];

  await context.db
    .update(deliveries)
    .set({ remindedAt: context.now })
    .where(
      ofCustomer(
        context,
        deliveries,
        anyOf(
          id,
          due.map((document) => document.id),
        ),
      ),
    );
  for (const chunk of chunksOf(latest, 500)) await notify(context, deliveryNotices.reminder, toWorkers(kind, chunk));
  await audit(context, { action: `${kind.id}.reminded`, after: { people: latest.length } });
  return {
    reminded: latest.length,
    withoutAccess: latest.filter(({ login }) => login === 'none').length,
    tooSoon: pending.length - due.length,
  };
}

export function remindersRoute(kind: DeliveryKind): Route {
  return route({
    method: 'POST',
    path: `/${kind.path}/reminders`,
    summary: 'Remind those who have not answered, among the given ids or all that the filter finds',
    access: kind.permissions.edit,
    query: filterShapeOf(kind),
    body: remindersInput,
    response: remindersShape,
    async handle(context, { query, body: { ids } }) {
      if (ids) await requireAllVisible(context, kind, ids);
      return remindWorkers(context, kind, ids ? anyOf(deliveries.id, ids) : matching(filterOf(kind, query)));
    },
  });
}

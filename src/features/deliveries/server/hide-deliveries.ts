import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type Route, route } from '../../../platform/server/http/route.ts';
import { visibilityInput } from '../schemas.ts';
import type { DeliveryKind } from './delivery-kind.ts';
import { requireAllVisible } from './select-deliveries.ts';
import { deliveries } from './tables.ts';
import { auditDelivery } from './view-delivery.ts';

export function visibilityRoute(kind: DeliveryKind): Route {
  return route({
    method: 'POST',
    path: `/${kind.path}/visibility`,
    summary: 'Hide documents, with all their versions, from their workers; or show them again',
    access: kind.permissions.edit,
    body: visibilityInput,
    async handle(context, { body: { ids, hidden } }) {
      const documents = await requireAllVisible(context, kind, ids);
      const originals = documents.map((document) => document.originalId);
      await context.db
        .update(deliveries)
        .set({ hidden })
        .where(ofCustomer(context, deliveries, anyOf(deliveries.originalId, originals)));
      await auditDelivery(context, hidden ? 'hidden' : 'shown', ...documents);
    },
  });
}

import type { ActorContext } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { idParams, type Route, route } from '../../../platform/server/http/route.ts';
import { recordEvidence } from '../../evidence/server/index.ts';
import { notify } from '../../notifications/server/index.ts';
import { refuse } from '../locales/server.ts';
import { answerInput } from '../schemas.ts';
import type { DeliveryKind } from './delivery-kind.ts';
import { deliveryNotices, toWorkers } from './notices.ts';
import { findDelivery } from './select-deliveries.ts';
import { stageOf, stages } from './states.ts';
import { deliveries } from './tables.ts';
import { auditDelivery, subjectOf } from './view-delivery.ts';

/** HR explains; the worker may then agree, or dispute again. */
export async function answerDispute(
  context: ActorContext,
  kind: DeliveryKind,
  id: string,
  message: string,
): Promise<void> {
  const delivery = await findDelivery(context, kind, id, 'lock');
  if (delivery.personId === context.actor.personId) throw refuse('OWN_DISPUTE');
  if (delivery.standing !== 'current') throw refuse('NOTHING_TO_ANSWER');
  stages.move(stageOf(delivery), 'answer');

  await context.db
    .update(deliveries)
    .set({ answeredAt: context.now })
    .where(byId(context, deliveries, id));
  await recordEvidence(context, subjectOf(delivery), 'answered', message);
  await auditDelivery(context, 'answered', delivery);
  await notify(context, deliveryNotices.answered, toWorkers(kind, [delivery]));
}

export function answerRoute(kind: DeliveryKind): Route {
  return route({
    method: 'POST',
    path: `/${kind.path}/:id/answer`,
    summary: 'Answer a dispute',
    access: kind.permissions.edit,
    params: idParams,
    body: answerInput,
    handle: (context, { params, body }) => answerDispute(context, kind, params.id, body.message),
  });
}

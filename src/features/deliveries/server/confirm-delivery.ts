import type { z } from 'zod';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { idParams, type Route, route } from '../../../platform/server/http/route.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import { peopleWhoMay } from '../../access/server/index.ts';
import { recordEvidence } from '../../evidence/server/index.ts';
import { notify, settleNotifications } from '../../notifications/server/index.ts';
import { issueVerificationCode } from '../../seals/server/index.ts';
import { refuse } from '../locales/server.ts';
import {
  type ConfirmationInput,
  confirmationInput,
  confirmationReceiptShape,
  confirmationWithFilesInput,
} from '../schemas.ts';
import { type Delivery, type DeliveryKind, titleOf } from './delivery-kind.ts';
import { attachToDispute } from './dispute-attachments.ts';
import { deliveryNotices } from './notices.ts';
import { findDelivery, type Listed } from './select-deliveries.ts';
import { stageOf, stages } from './states.ts';
import { deliveries } from './tables.ts';
import { auditDelivery, receiptKind, subjectOf } from './view-delivery.ts';

async function lockOwnDelivery(context: ActorContext, kind: DeliveryKind, id: string): Promise<Listed & Delivery> {
  const delivery = await findDelivery(context, kind, id, 'lock');
  if (delivery.personId !== context.actor.personId) throw refuseRequest('NOT_FOUND');
  return delivery;
}

/** Records the first time that the worker opened this version. */
export async function markRead(context: ActorContext, kind: DeliveryKind, id: string): Promise<void> {
  const delivery = await lockOwnDelivery(context, kind, id);
  if (delivery.readAt) return;
  await context.db
    .update(deliveries)
    .set({ state: delivery.state === 'unread' ? 'read' : delivery.state, readAt: context.now })
    .where(byId(context, deliveries, id));
  await recordEvidence(context, subjectOf(delivery), 'read');
}

async function tellHr(context: ActorContext, kind: DeliveryKind, delivery: Listed): Promise<void> {
  const staff = await peopleWhoMay(context, kind.permissions.edit, delivery.companyId);
  const about = {
    values: { name: delivery.name, document: titleOf(kind, delivery) },
    link: kind.screens.staff(delivery.id),
  };
  await notify(
    context,
    deliveryNotices.disputed,
    staff.filter((id) => id !== delivery.personId).map((personId) => ({ personId, ...about })),
  );
}

/** Records the worker's answer on the exact version that they read. */
export async function confirmDelivery(
  context: ActorContext,
  kind: DeliveryKind,
  id: string,
  answer: ConfirmationInput,
): Promise<z.input<typeof confirmationReceiptShape>> {
  const delivery = await lockOwnDelivery(context, kind, id);
  if (delivery.standing !== 'current') throw refuse('SUPERSEDED');
  if (delivery.state === 'archived') throw refuse('ARCHIVED');
  stages.move(stageOf(delivery), answer.agrees ? 'agree' : 'dispute');

  const { now, origin } = context;
  const state = answer.agrees ? 'agreed' : 'disputed';
  const message = answer.message || null;
  await context.db
    .update(deliveries)
    .set({
      state,
      readAt: delivery.readAt ?? now,
      confirmedAt: now,
      confirmationIp: origin.ip,
      confirmationMessage: message,
      answeredAt: null,
    })
    .where(byId(context, deliveries, id));
  const attachments = await attachToDispute(context, delivery, answer.attachmentIds ?? []);
  await recordEvidence(context, subjectOf(delivery), state, message, attachments);
  await issueVerificationCode(context, { kind: receiptKind, id });
  await auditDelivery(context, state, delivery);
  await settleNotifications(context, kind.screens.worker(id));
  if (!answer.agrees) await tellHr(context, kind, delivery);
  return { agrees: answer.agrees, message, at: now.toISOString(), ip: origin.ip, sha256: delivery.sha256 };
}

export function confirmRoutes(kind: DeliveryKind): Route[] {
  const own = { method: 'POST', access: kind.permissions.confirm, params: idParams } as const;
  return [
    route({
      ...own,
      path: `/${kind.path}/:id/reading`,
      summary: "Mark one's own as read",
      handle: (context, { params }) => markRead(context, kind, params.id),
    }),
    route({
      ...own,
      path: `/${kind.path}/:id/confirmation`,
      summary: 'Agree, or disagree with a message; 409 on a superseded version',
      body: kind.takesAttachments ? confirmationWithFilesInput : confirmationInput,
      response: confirmationReceiptShape,
      handle: (context, { params, body }) => confirmDelivery(context, kind, params.id, body),
    }),
  ];
}

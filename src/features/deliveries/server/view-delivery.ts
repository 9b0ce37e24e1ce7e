import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { inPerson } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, type Route, route } from '../../../platform/server/http/route.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import { describeAttachments } from '../../attachments/server/index.ts';
import { lookOf } from '../../companies/server/index.ts';
import { evidenceShape } from '../../evidence/schemas.ts';
import { readEvidence, type Subject } from '../../evidence/server/index.ts';
import { verificationCodeOf } from '../../seals/server/index.ts';
import type { deliveryDetailShape } from '../schemas.ts';
import { contentOf, type Delivery, type DeliveryKind } from './delivery-kind.ts';
import { present } from './present.ts';
import { findDelivery, type Listed, pageOfDeliveries } from './select-deliveries.ts';
import { detailShapeOf } from './shapes.ts';
import { deliveries } from './tables.ts';

type Detail = z.input<typeof deliveryDetailShape>;

/** The hash is taken afresh from the content, so that evidence is always about what is really stored. */
export const subjectOf = ({ kind, id, content }: Delivery): Subject => ({ kind, id, sha256: sha256(content) });

/** What a confirmation's verification code stands for, whatever the kind of document. */
export const receiptKind = 'confirmation-receipt';

export function auditDelivery(context: ActorContext, verb: string, ...documents: Listed[]): Promise<void> {
  return audit(
    context,
    ...documents.map(({ kind, id, personId, companyId }) => ({
      action: `${kind}.${verb}` as const,
      subjectId: id,
      personId,
      companyId,
    })),
  );
}

async function conversationOf(context: ActorContext, delivery: Delivery): Promise<Detail['conversation']> {
  const { events } = await readEvidence(context, subjectOf(delivery));
  const sealedIds = events.flatMap(({ attachments = [] }) => attachments.map(({ id }) => id));
  const files = await describeAttachments(context, sealedIds);
  return events.flatMap(({ type, person, at, message, attachments: sealed = [] }) => {
    if (!person || (type !== 'agreed' && type !== 'disputed' && type !== 'answered')) return [];
    const attachments = files.filter((file) => sealed.some(({ id }) => id === file.id));
    return { type, by: person.name, at, message, ...(attachments.length > 0 && { attachments }) };
  });
}

async function viewDelivery(context: ActorContext, kind: DeliveryKind, id: string): Promise<Detail> {
  const delivery = await findDelivery(context, kind, id);
  if (delivery.personId !== inPerson(context.actor).personId) await auditDelivery(context, 'viewed', delivery);

  const versions = await pageOfDeliveries(
    context,
    kind,
    eq(deliveries.originalId, delivery.originalId),
    { limit: 200 },
    [[deliveries.version, 'desc']],
  );
  const { body, company, worker } = contentOf(kind, delivery);
  const presented = present(context, kind, delivery);
  const showsAnswers = presented.can.seeEvidence && delivery.confirmedAt !== null;
  return {
    ...body,
    ...presented,
    company,
    worker,
    look: await lookOf(context, delivery.companyId),
    originalPages: delivery.pagesFileId !== null,
    sha256: delivery.sha256,
    versions: versions.items.map((version) => present(context, kind, version)),
    verificationCode: showsAnswers ? await verificationCodeOf(context, { kind: receiptKind, id }) : null,
    conversation: showsAnswers ? await conversationOf(context, delivery) : [],
  };
}

export function viewRoutes(kind: DeliveryKind): Route[] {
  return [
    route({
      method: 'GET',
      path: `/${kind.path}/:id`,
      summary: 'One version, whole; it does not mark it read',
      access: kind.permissions.view,
      params: idParams,
      response: detailShapeOf(kind),
      handle: (context, { params }) => viewDelivery(context, kind, params.id),
    }),
    route({
      method: 'GET',
      path: `/${kind.path}/:id/evidence`,
      summary: 'The signed chain of readings and answers, checked, with the text that it is about',
      access: kind.permissions.view,
      params: idParams,
      response: evidenceShape.extend({ content: z.string() }),
      async handle(context, { params }) {
        const delivery = await findDelivery(context, kind, params.id);
        if (!present(context, kind, delivery).can.seeEvidence) throw refuseRequest('FORBIDDEN');
        if (delivery.personId !== inPerson(context.actor).personId)
          await auditDelivery(context, 'evidence-viewed', delivery);
        return { ...(await readEvidence(context, subjectOf(delivery))), content: delivery.content };
      },
    }),
  ];
}

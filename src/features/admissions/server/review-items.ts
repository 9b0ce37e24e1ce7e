import type { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { retractNotifications } from '../../notifications/server/index.ts';
import { admissionLinks } from '../links.ts';
import { refuse, returnedLetter } from '../locales/server.ts';
import { acceptanceInput, admissionPermissions, admissionShape, returnInput } from '../schemas.ts';
import { changeAdmission, lockAdmission, requireAnothers, requireVersion } from './find-admission.ts';
import { changeItems, type Item, isWithheldFrom, itemsOf } from './items.ts';
import { callHire } from './reach-hire.ts';
import { admissionMoves, mayAccept, mayReturn, requireState, submitted } from './states.ts';
import type { Admission } from './tables.ts';
import { actOn } from './trail.ts';
import { presentAdmission } from './view-admission.ts';

async function choose(
  context: ActorContext,
  id: string,
  { version, itemIds }: z.output<typeof acceptanceInput>,
  allows: typeof mayAccept,
): Promise<{ admission: Admission; chosen: Item[]; others: Item[] }> {
  const admission = await lockAdmission(context, id);
  await requireAnothers(context, admission);
  requireState(admission, submitted);
  requireVersion(admission, version);
  const items = await itemsOf(context, id);
  const chosen = [...new Set(itemIds)].map((itemId) => found(items.find((item) => item.id === itemId)));
  for (const item of chosen) {
    if (isWithheldFrom(context.actor, item)) throw refuse('ADMISSION_ITEM_WITHHELD', { name: item.name });
    if (!allows(admission.state, item)) throw refuse('ADMISSION_ITEM_NOT_REVIEWABLE', { name: item.name });
  }
  return { admission, chosen, others: items.filter((item) => !chosen.includes(item)) };
}

export async function acceptItems(
  context: ActorContext,
  id: string,
  input: z.output<typeof acceptanceInput>,
): Promise<void> {
  const { admission, chosen, others } = await choose(context, id, input, mayAccept);
  const reviewedByName = context.actor.name;
  await changeItems(context, chosen, { state: 'accepted', withHire: false, returnReason: null, reviewedByName });
  if (admission.state === 'returned' && !others.some((item) => item.withHire))
    await changeAdmission(context, admission, { state: 'review' });
  await audit(context, ...chosen.map(({ name }) => actOn(admission, 'admission.item-accepted', { item: name })));
}

export async function returnItem(
  context: ActorContext,
  id: string,
  { version, itemId, reason }: z.output<typeof returnInput>,
): Promise<void> {
  const { admission: before, chosen } = await choose(context, id, { version, itemIds: [itemId] }, mayReturn);
  const reviewedByName = context.actor.name;
  await changeItems(context, chosen, { state: 'returned', withHire: true, returnReason: reason, reviewedByName });
  const admission = await changeAdmission(context, before, { state: admissionMoves.move(before.state, 'return') });
  // One message for a round, however many items it returns.
  if (before.state === 'review') {
    await callHire(context, admission, returnedLetter);
    await retractNotifications(context, admissionLinks.one(id));
  }
  await audit(context, ...chosen.map(({ name }) => actOn(admission, 'admission.item-returned', { item: name })));
}

export const acceptItemsRoute = route({
  method: 'POST',
  path: '/admissions/:id/acceptances',
  summary: 'Accept items, all or none',
  access: admissionPermissions.approve,
  params: idParams,
  body: acceptanceInput,
  response: admissionShape,
  async handle(context, { params, body }) {
    await acceptItems(context, params.id, body);
    return presentAdmission(context, params.id);
  },
});

export const returnItemRoute = route({
  method: 'POST',
  path: '/admissions/:id/returns',
  summary: 'Return one item with a reason; the hire may change only what was returned',
  access: admissionPermissions.approve,
  params: idParams,
  body: returnInput,
  response: admissionShape,
  async handle(context, { params, body }) {
    await returnItem(context, params.id, body);
    return presentAdmission(context, params.id);
  },
});

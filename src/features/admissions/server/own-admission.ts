import type { z } from 'zod';
import type { Context } from '../../../platform/server/context.ts';
import { found } from '../../../platform/server/refusal.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { guestRoute } from '../../guests/server/index.ts';
import { refuse } from '../locales/server.ts';
import { ownAdmissionShape } from '../schemas.ts';
import { lockUnscoped } from './find-admission.ts';
import { hires } from './guest-kind.ts';
import { type Item, isSensitive, itemsOf, itemViewer } from './items.ts';
import { accessOf } from './offer-login.ts';
import { companyNameOf } from './reach-hire.ts';
import { holdsSubmission, requireState, withHire } from './states.ts';
import type { Admission } from './tables.ts';

/** The admission, for a hire who is about to change it. */
export async function openToHire(context: Context, id: string): Promise<{ admission: Admission; items: Item[] }> {
  const admission = found(await lockUnscoped(context, id));
  requireState(admission, withHire);
  if (!admission.privacyAcceptedAt) throw refuse('ADMISSION_PRIVACY_FIRST');
  return { admission, items: await itemsOf(context, id) };
}

export function itemToChange(items: readonly Item[], isIt: (item: Item) => boolean): Item {
  const item = found(items.find(isIt));
  if (!item.withHire) throw refuse('ADMISSION_ITEM_LOCKED', { name: item.name });
  return item;
}

/** Only what HR typed in the invitation and what the hire sent: never a record that the CPF already has. */
export async function presentOwn(context: Context, id: string): Promise<z.input<typeof ownAdmissionShape>> {
  const admission = found(await lockUnscoped(context, id));
  const { name, cpf, email, cellPhone, state, job, kit } = admission;
  const items = state === 'approved' ? [] : await itemsOf(context, id);
  const view = await itemViewer(context, items);
  const privacyAccepted = admission.privacyAcceptedAt !== null;
  const isTheirTurn = privacyAccepted && withHire.includes(state);
  const given = (item: Item): Item['answers'] => {
    if (item.step === 'personal') return { name };
    return item.step === 'contact' ? { email, cellPhone } : null;
  };
  return {
    ...{ name, cpf, state, privacyAccepted },
    companyName: await companyNameOf(context, admission),
    position: job.position,
    admissionDate: job.admissionDate,
    linkExpiresAt: admission.linkExpiresAt.toISOString(),
    privacyContact: (await currentCustomer(context)).privacyContact,
    hasKit: kit !== null,
    access: await accessOf(context, admission),
    items: items.map((item) => ({
      ...view({ ...item, answers: item.answers ?? given(item) }, isSensitive(item)),
      can: { change: isTheirTurn && item.withHire },
    })),
    can: { submit: isTheirTurn && !items.some(holdsSubmission) },
  };
}

export const ownAdmissionRoute = guestRoute(hires, {
  method: 'GET',
  path: '/guest/admission',
  summary: "The hire's own admission; once approved, only the way in",
  response: ownAdmissionShape,
  handle: (context) => presentOwn(context, context.guest.subjectId),
});

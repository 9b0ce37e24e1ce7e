import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import type { Route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { textField } from '../../../platform/shared/fields.ts';
import { peopleWhoMay } from '../../access/server/index.ts';
import { guestRoute } from '../../guests/server/index.ts';
import { findPeopleByCpf, policyToAccept } from '../../identity/server/index.ts';
import { notify } from '../../notifications/server/index.ts';
import { admissionLinks } from '../links.ts';
import { refuse, submittedNotice } from '../locales/server.ts';
import { type Answers, admissionPermissions, ownAdmissionShape } from '../schemas.ts';
import { type Step, stepInputs, steps } from '../steps.ts';
import { changeAdmission, lockUnscoped } from './find-admission.ts';
import { hires } from './guest-kind.ts';
import { changeItems, namesOf } from './items.ts';
import { itemToChange, openToHire, presentOwn } from './own-admission.ts';
import { extendLink } from './reach-hire.ts';
import { admissionMoves, holdsSubmission, isOldEnough } from './states.ts';
import { actOn } from './trail.ts';

export async function acceptPolicy(context: Context, id: string, read?: string): Promise<void> {
  const admission = found(await lockUnscoped(context, id));
  if (admission.state !== 'invited') return;
  const privacyVersion = await policyToAccept(context.db, read);
  await changeAdmission(context, admission, { state: 'filling', privacyVersion, privacyAcceptedAt: context.now });
  await audit(context, actOn(admission, 'admission.privacy-accepted', { policyVersion: privacyVersion }));
}

export async function saveStep(context: Context, id: string, step: Step, answers: Answers): Promise<void> {
  const { admission, items } = await openToHire(context, id);
  const item = itemToChange(items, (one) => one.step === step);
  const { birthDate } = answers;
  if (typeof birthDate === 'string' && !isOldEnough(birthDate, admission.job.admissionDate))
    throw refuse('ADMISSION_BIRTH_DATE');
  await changeItems(context, [item], { answers, state: 'filled' });
  await audit(context, actOn(admission, 'admission.item-saved', { item: item.name }));
}

export async function submitAdmission(context: Context, id: string): Promise<void> {
  const { admission: before, items } = await openToHire(context, id);
  const lacking = items.filter(holdsSubmission);
  if (lacking.length > 0) throw refuse('ADMISSION_INCOMPLETE', { names: namesOf(lacking) });

  const notHad = items.filter(({ state }) => state === 'returned');
  await changeItems(context, notHad, { state: 'empty' });
  await changeItems(context, items, { withHire: false });
  const admission = await changeAdmission(context, before, {
    state: admissionMoves.move(before.state, 'submit'),
    version: before.version + 1,
    submittedAt: context.now,
  });
  await extendLink(context, admission);
  await audit(context, actOn(admission, 'admission.submitted'));

  const [hire] = await findPeopleByCpf(context, [admission.cpf]);
  const reviewers = await peopleWhoMay(context, admissionPermissions.approve, admission.companyId);
  const about = { values: { name: admission.name }, link: admissionLinks.one(id) };
  const told = reviewers.filter((personId) => personId !== hire?.id).map((personId) => ({ personId, ...about }));
  await notify(context, submittedNotice, told);
}

export const acceptPolicyRoute = guestRoute(hires, {
  method: 'POST',
  path: '/guest/admission/privacy-acceptance',
  summary: 'Accept the privacy policy, which comes before everything else',
  body: z.object({ version: textField(40) }),
  response: ownAdmissionShape,
  async handle(context, { body }) {
    await acceptPolicy(context, context.guest.subjectId, body.version);
    return presentOwn(context, context.guest.subjectId);
  },
});

/** One route for each step, so that each states its own fields. */
export const stepRoutes: Route[] = steps.map((step) =>
  guestRoute(hires, {
    method: 'PUT',
    path: `/guest/admission/${step}`,
    summary: `Save the "${step}" step of the record`,
    body: stepInputs[step],
    response: ownAdmissionShape,
    async handle(context, { body }) {
      await saveStep(context, context.guest.subjectId, step, body);
      return presentOwn(context, context.guest.subjectId);
    },
  }),
);

export const submitRoute = guestRoute(hires, {
  method: 'POST',
  path: '/guest/admission/submission',
  summary: 'Hand the admission to HR; from then on only a returned item can be changed',
  response: ownAdmissionShape,
  async handle(context) {
    await submitAdmission(context, context.guest.subjectId);
    return presentOwn(context, context.guest.subjectId);
  },
});

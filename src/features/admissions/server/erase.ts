import { audit } from '../../../platform/server/audit/audit.ts';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { revokePasses } from '../../guests/server/index.ts';
import { type Moving, policyOf } from '../../trash/server/index.ts';
import { changeAdmission, lockUnscoped } from './find-admission.ts';
import { hires } from './guest-kind.ts';
import { attachmentIdsOf, changeItems, discardFiles, itemsOf } from './items.ts';
import { daysAfter, eraseAt } from './states.ts';
import { type Admission, admissions } from './tables.ts';
import { actOn } from './trail.ts';

/** Whatever moves the day queues another run, so one that comes early has nothing to do. */
export async function eraseIfDue(context: Context, admissionId: string): Promise<void> {
  const { now } = context;
  const admission = await lockUnscoped(context, admissionId);
  const due = admission && eraseAt(admission);
  if (!admission || !due || due > now) return;
  if ((await policyOf(context)).held) return enqueue(context, eraseJob, { admissionId }, daysAfter(now, 1));

  const items = await itemsOf(context, admissionId);
  await discardFiles(context, attachmentIdsOf(items));
  await changeItems(context, items, { answers: null, returnReason: null, withHire: false });
  await changeAdmission(context, admission, {
    ...(!admission.closedAt && { state: 'abandoned', closedAt: now }),
    ...{ email: null, cellPhone: null, invitationSecret: null, erasedAt: now },
  });
  await revokePasses(context, hires, [admissionId]);
  await audit(context, actOn(admission, 'admission.erased'));
}

export const eraseJob: Job<{ admissionId: string }> = {
  name: 'erase-admission',
  attempts: 14,
  run: (services, { customerId, admissionId }) =>
    inCustomer(inBackground(services), customerId, (context) => eraseIfDue(context, admissionId)),
};

export async function scheduleErasure(context: Context, admission: Admission): Promise<void> {
  const due = eraseAt(admission);
  if (due) await enqueue(context, eraseJob, { admissionId: admission.id }, due);
}

/** Its run may have come while it was in the trash. */
export async function rescheduleRecovered(context: Context, moving: Moving): Promise<void> {
  const ids = moving.keysOf(admissions);
  if (ids.length === 0) return;
  const back = await context.db
    .select()
    .from(admissions)
    .where(ofCustomer(context, admissions, anyOf(admissions.id, ids)));
  for (const admission of back) await scheduleErasure(context, admission);
}

import { eq, lte } from 'drizzle-orm';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { updateMany } from '../../../platform/server/database/bulk.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { refuse } from '../locales/server.ts';
import { signatureLimits, signaturePermissions } from '../schemas.ts';
import { actOn, changeSigners, idsOf, lockRequests, signersOf, signersOfOne } from './records.ts';
import { lockFollowed } from './scope.ts';
import { type Signer, signatureRequests, signatureSigners } from './tables.ts';
import { tellSigners } from './tell.ts';
import { nextReminderAfter, signatureMachine } from './turns.ts';

const requestsAtATime = 500;

export const mayBeReminded = ({ state, remindedAt }: Signer, now: Date): boolean =>
  state === 'pending' && (remindedAt === null || dayOf(remindedAt) !== dayOf(now));

/** Says whether there may be more. */
async function remindSome(context: Context, batchId: string): Promise<boolean> {
  const { db, now } = context;
  const isPending = eq(signatureRequests.state, 'pending');
  const isLate = [eq(signatureSigners.state, 'pending'), lte(signatureSigners.nextReminderAt, now)];
  const candidates = await db
    .selectDistinct({ id: signatureRequests.id })
    .from(signatureRequests)
    .innerJoin(
      signatureSigners,
      ofCustomer(context, signatureSigners, eq(signatureSigners.requestId, signatureRequests.id), ...isLate),
    )
    .where(ofCustomer(context, signatureRequests, eq(signatureRequests.batchId, batchId), isPending))
    .limit(requestsAtATime);
  if (candidates.length === 0) return false;

  const requests = await lockRequests(context, idsOf(candidates), isPending);
  const signersIn = await signersOf(context, idsOf(requests));
  const late = requests.flatMap((request) =>
    signersIn(request.id)
      .filter(({ state, nextReminderAt }) => state === 'pending' && nextReminderAt && nextReminderAt <= now)
      .map((signer) => ({ request, signer })),
  );
  const next = nextReminderAfter(now);
  const changes = late.map(({ signer: { id, automaticReminders } }) => ({
    id,
    remindedAt: now,
    automaticReminders: automaticReminders + 1,
    nextReminderAt: automaticReminders + 1 < signatureLimits.reminders ? next : null,
  }));
  await updateMany(context, signatureSigners, changes);
  await tellSigners(
    context,
    'reminder',
    late.filter(({ signer }) => mayBeReminded(signer, now)),
  );
  if (changes.some(({ nextReminderAt }) => nextReminderAt))
    await enqueue(context, remindLateSigners, { batchId }, next);
  return candidates.length === requestsAtATime;
}

export const remindLateSigners: Job<{ batchId: string }> = {
  name: 'signatures.remind',
  pausable: true,
  attempts: 8,
  async run(services, { customerId, batchId }) {
    let more = true;
    while (more) more = await inCustomer(inBackground(services), customerId, (context) => remindSome(context, batchId));
  },
};

export const remindRoute = route({
  method: 'POST',
  path: '/signature-requests/:id/reminders',
  summary: 'Remind those whose turn it is. Once a day',
  access: signaturePermissions.manage,
  params: idParams,
  response: z.object({ people: z.int() }),
  async handle(context, { params }) {
    const request = await lockFollowed(context, params.id);
    signatureMachine.move(request.state, 'act');
    const late = (await signersOfOne(context, request)).filter((signer) => mayBeReminded(signer, context.now));
    if (late.length === 0) throw refuse('SIGNATURE_REMINDED_TODAY');

    await changeSigners(context, late, { remindedAt: context.now });
    await tellSigners(
      context,
      'reminder',
      late.map((signer) => ({ request, signer })),
    );
    await audit(context, actOn(request, 'signature.reminded'));
    return { people: late.length };
  },
});

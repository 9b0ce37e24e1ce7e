import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import type { NamedBlob } from '../../../platform/server/files/files.ts';
import { type Call, route, slowRoute } from '../../../platform/server/http/route.ts';
import { withUpload } from '../../../platform/server/http/upload.ts';
import { enqueue } from '../../../platform/server/jobs/job.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import { idField } from '../../../platform/shared/fields.ts';
import { refuse } from '../locales/server.ts';
import { type Attachment, attachmentLimits, attachmentShape } from '../schemas.ts';
import { discardWhere, sweepJob } from './discard-attachments.ts';
import { findAttachments, type StoredAttachment, unclaimedBy } from './find-attachments.ts';
import { checkUpload, insertAttachment } from './hold-attachment.ts';
import { attachments } from './tables.ts';

const megabyte = 1024 ** 2;
const hour = 3_600_000;
/** What one person may leave unclaimed: two full forms of the largest files. */
const allowance = { files: 20, megabytes: 200 };

const fits = (held: StoredAttachment[], size: number): boolean =>
  held.length < allowance.files &&
  held.reduce((total, { file }) => total + file.size, size) <= allowance.megabytes * megabyte;

/** Files of forms abandoned over an hour ago give way, so that nobody waits a day for the sweep. */
async function makeRoom(context: ActorContext, size: number): Promise<void> {
  await takeTurn(context, `attachments ${context.actor.personId}`);
  const held = await findAttachments(context, unclaimedBy(context));
  if (fits(held, size)) return;
  const recent = held.filter(({ file }) => context.now.getTime() - file.createdAt.getTime() < hour);
  if (!fits(recent, size)) throw refuse('TOO_MANY_UNSENT_ATTACHMENTS', allowance);
  const abandoned = held.filter((one) => !recent.includes(one)).map(({ id }) => id);
  await discardWhere(context, anyOf(attachments.id, abandoned), unclaimedBy(context));
}

/** Checks bytes that are already in the store, and makes them the actor's unclaimed attachment. */
export async function keepAttachment(call: Call, blob: NamedBlob): Promise<Attachment> {
  const upload = await checkUpload(call.services, blob);
  return call.transaction(async (context) => {
    await makeRoom(context, blob.size);
    const attachment = await insertAttachment(context, upload, context.actor.personId);
    await enqueue(context, sweepJob, { attachmentId: attachment.id }, new Date(context.now.getTime() + 24 * hour));
    return attachment;
  });
}

const noFields = z.object({});

// Every role attaches, under any access code, so the permission is that of the record that claims the file.
export const uploadRoute = slowRoute({
  method: 'POST',
  path: '/me/attachments',
  summary: 'Upload one file, to be named in the `attachmentIds` of a later call within 24 hours',
  access: 'in-person',
  upload: noFields,
  response: attachmentShape,
  status: 201,
  async handle(call) {
    if (call.actor.roles.length === 0) throw refuseRequest('FORBIDDEN');
    const expected = { fields: noFields, maxBytes: attachmentLimits.megabytes * megabyte };
    return withUpload(call, expected, (blob) => keepAttachment(call, blob));
  },
});

export const withdrawRoute = route({
  method: 'POST',
  path: '/me/attachments/withdrawal',
  summary: 'Delete a file that you uploaded and have not sent; any other id changes nothing',
  access: 'in-person',
  body: z.object({ id: idField }),
  handle: (context, { body }) => discardWhere(context, eq(attachments.id, body.id), unclaimedBy(context)),
});

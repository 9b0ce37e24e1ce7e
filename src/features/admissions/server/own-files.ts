import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { idParams } from '../../../platform/server/http/route.ts';
import { withUpload } from '../../../platform/server/http/upload.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type Attachment, attachmentLimits, attachmentParams, attachmentShape } from '../../attachments/schemas.ts';
import { attachmentReply, type CheckedUpload, checkUpload, holdAttachment } from '../../attachments/server/index.ts';
import { guestRoute, slowGuestRoute } from '../../guests/server/index.ts';
import { hires } from './guest-kind.ts';
import { changeItems, discardFiles, type Item, isSensitive, itemsOf } from './items.ts';
import { itemToChange, openToHire } from './own-admission.ts';
import { type Admission, admissionFiles } from './tables.ts';
import { actOn } from './trail.ts';

async function paperToChange(context: Context, id: string, itemId: string): Promise<[Admission, Item]> {
  const { admission, items } = await openToHire(context, id);
  return [admission, itemToChange(items, (item) => item.id === itemId && item.typeId !== null)];
}

export async function addFile(
  context: Context,
  id: string,
  itemId: string,
  upload: CheckedUpload,
): Promise<Attachment> {
  const [admission, item] = await paperToChange(context, id, itemId);
  const attachment = await holdAttachment(context, upload, item.attachmentIds);
  await context.db
    .insert(admissionFiles)
    .values({ customerId: context.customerId, itemId, attachmentId: attachment.id });
  await changeItems(context, [item], { state: 'filled' });
  await audit(context, actOn(admission, 'admission.item-saved', { item: item.name }));
  return attachment;
}

const noFields = z.object({});

export const addFileRoute = slowGuestRoute(hires, {
  method: 'POST',
  path: '/guest/admission/papers/:id/files',
  summary: 'Add a photo or file to a paper, which keeps it at once',
  params: idParams,
  upload: noFields,
  response: attachmentShape,
  status: 201,
  async handle(call, { params }) {
    const { subjectId } = call.guest;
    await call.transaction((context) => paperToChange(context, subjectId, params.id));
    const expected = { fields: noFields, maxBytes: attachmentLimits.megabytes * 1024 ** 2 };
    return withUpload(call, expected, async (blob) => {
      const upload = await checkUpload(call.services, blob);
      return call.transaction((context) => addFile(context, subjectId, params.id, upload));
    });
  },
});

export const removeFileRoute = guestRoute(hires, {
  method: 'DELETE',
  path: '/guest/admission/papers/:id/files/:attachmentId',
  summary: 'Take a file back, for good',
  params: attachmentParams,
  async handle(context, { params }) {
    const [admission, item] = await paperToChange(context, context.guest.subjectId, params.id);
    await discardFiles(context, [found(item.attachmentIds.find((id) => id === params.attachmentId))]);
    await changeItems(context, [item], { state: item.attachmentIds.length > 1 ? 'filled' : 'empty' });
    await audit(context, actOn(admission, 'admission.item-saved', { item: item.name }));
  },
});

export const ownFileRoute = slowGuestRoute(hires, {
  method: 'GET',
  path: '/guest/admission/papers/:id/files/:attachmentId',
  summary: 'A file that the hire sent, unless its type is sensitive',
  params: attachmentParams,
  response: 'file',
  async handle(call, { params: { id, attachmentId } }) {
    const items = await call.transaction((context) => itemsOf(context, call.guest.subjectId));
    found(items.find((item) => item.id === id && item.attachmentIds.includes(attachmentId) && !isSensitive(item)));
    return attachmentReply(call, attachmentId);
  },
});

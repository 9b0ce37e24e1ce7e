import { audit } from '../../../platform/server/audit/audit.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { attachmentParams } from '../../attachments/schemas.ts';
import { attachmentReply } from '../../attachments/server/index.ts';
import { handInDetailShape, handInPermissions } from '../schemas.ts';
import { attachmentIdsOf } from './files.ts';
import { showHandIn } from './present.ts';
import { findHandIn } from './select-hand-ins.ts';

export const getHandInRoute = route({
  method: 'GET',
  path: '/hand-ins/:id',
  summary: 'A document that was asked for or handed in, with its files and its history',
  access: handInPermissions.view,
  params: idParams,
  response: handInDetailShape,
  handle: (context, { params }) => showHandIn(context, params.id),
});

export const handInAttachmentRoute = slowRoute({
  method: 'GET',
  path: '/hand-ins/:id/attachments/:attachmentId',
  summary: 'One of its files',
  access: handInPermissions.view,
  params: attachmentParams,
  response: 'file',
  async handle(call, { params: { id, attachmentId } }) {
    await call.transaction(async (context) => {
      const { workerId, companyId } = (await findHandIn(context, id)).row;
      found((await attachmentIdsOf(context, id)).find((one) => one === attachmentId));
      if (workerId !== context.actor.personId)
        await audit(context, { action: 'hand-in.attachment-opened', subjectId: id, personId: workerId, companyId });
    });
    return attachmentReply(call, attachmentId);
  },
});

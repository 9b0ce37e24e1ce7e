import { anAsk, handIn } from '../hand-ins.ts';
import { aWorker } from '../workers.ts';

export async function furnish({ hr, company, signInAs }) {
  const worker = await aWorker(hr, company);
  const { id, attachments } = await handIn(await signInAs(worker), await anAsk(hr, worker));
  const attachmentId = attachments[0].id;
  return {
    ids: { '/hand-ins/': id },
    params: { 'GET /hand-ins/:id/attachments/:attachmentId': { attachmentId } },
    bodies: { 'POST /hand-ins/:id/answer': { attachmentIds: [attachmentId] } },
  };
}

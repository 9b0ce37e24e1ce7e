import { anAttachment } from './attachments.ts';

export const typeOf = async (hr, key) => (await hr.read('/document-types')).items.find((type) => type.key === key);

export const toWorkers = (...workers) => ({ kind: 'contracts', ids: workers.map(({ contractId }) => contractId) });

/** Asks one worker for a document, and gives the record. */
export async function anAsk(staff, worker, key = 'identity', more = {}) {
  const { id: typeId } = await typeOf(staff, key);
  await staff.ok('POST', '/hand-ins', { recipients: toWorkers(worker), typeId, ...more });
  return (await staff.read(`/hand-ins?workerId=${worker.id}&typeId=${typeId}&state=pending`)).items[0];
}

export async function handIn(client, { id }, photos = 1) {
  const attachmentIds = [];
  while (attachmentIds.length < photos) attachmentIds.push((await anAttachment(client)).id);
  return client.ok('POST', `/hand-ins/${id}/answer`, { attachmentIds });
}

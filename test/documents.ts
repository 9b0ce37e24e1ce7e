import { anAttachment, aPdf } from './attachments.ts';

/** One of the usual types, by its key. */
export const typeByKey = async (client, key) =>
  (await client.read('/document-types')).items.find((type) => type.key === key);

export const aPdfUpload = async (client, name = 'documento.pdf') => (await anAttachment(client, name, await aPdf())).id;

/** The body of a sending, less its recipients. `type` is a key; anything else overrides the body. */
export async function aPaper(sender, { type = 'internal-rules', ...overrides } = {}) {
  return {
    title: 'Regulamento interno',
    typeId: overrides.typeId ?? (await typeByKey(sender, type)).id,
    mode: 'read',
    attachmentIds: overrides.attachmentIds ?? [await aPdfUpload(sender)],
    ...overrides,
  };
}

export const toContracts = (...workers) => ({ kind: 'contracts', ids: workers.map(({ contractId }) => contractId) });

/** `{ id, documents, documentId }` of a sending to these workers. */
export const aSending = async (sender, workers, overrides) =>
  sender.ok('POST', '/document-sendings', {
    recipients: toContracts(...workers),
    ...(await aPaper(sender, overrides)),
  });

/** One worker's document, as its sender reads it. For signing, give `mode: 'sign'` and `signers`. */
export async function aDocument(sender, worker, overrides) {
  const { id } = await aSending(sender, [worker], overrides);
  return (await sender.read(`/worker-documents?sendingId=${id}`)).items[0];
}

export async function acknowledge(worker, { id, sha256 }) {
  await worker.ok('POST', `/worker-documents/${id}/reading`);
  await worker.ok('POST', `/worker-documents/${id}/acknowledgement`, { sha256, readToEnd: true });
}

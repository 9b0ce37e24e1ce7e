import { aDocument } from '../documents.ts';

export const customerWide = ['/document-types/'];

export async function furnish({ hr, worker }) {
  const { id, sendingId, sha256, type, files } = await aDocument(hr, worker);
  const { id: typeId } = await hr.ok('POST', '/document-types', { name: 'Para o teste de rotas' });
  const paper = { title: 'Nova versão', typeId: type.id, mode: 'read', attachmentIds: [files[0].id] };
  return {
    ids: { '/worker-documents/': id, '/document-sendings/': sendingId, '/document-types/': typeId },
    params: { 'GET /worker-documents/:id/files/:fileId': { fileId: files[0].id } },
    bodies: {
      'PUT /document-types/:id': { name: 'Tomado' },
      'POST /document-sendings/:id/visibility': { visible: false },
      'POST /worker-documents/:id/acknowledgement': { sha256, readToEnd: true },
      'POST /worker-documents/:id/questions': { message: 'Uma dúvida' },
      'POST /worker-documents/:id/answers': { message: 'Uma resposta' },
      'PUT /worker-documents/:id/expiry': { expiresOn: null },
      'POST /worker-documents/:id/supersession': { ...paper, reason: 'Para o teste de rotas' },
    },
  };
}

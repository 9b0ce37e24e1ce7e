import { aHire, anInvitation, photograph } from '../admissions.ts';

export async function furnish({ hr, company }, portal) {
  const [own, other] = [await aHire(portal, hr, company), await aHire(portal, hr, company)];
  const paper = own.items.find(({ typeId }) => typeId);
  const file = { attachmentId: (await photograph(own.guest, paper)).body.id };
  return {
    ids: { '/admissions/': own.id, '/guest/admission/papers/': paper.id },
    guests: { admission: { own: own.guest, other: other.guest } },
    params: {
      'GET /admissions/:id/files/:attachmentId': file,
      'GET /guest/admission/papers/:id/files/:attachmentId': file,
      'DELETE /guest/admission/papers/:id/files/:attachmentId': file,
    },
    bodies: {
      'PUT /admissions/:id': anInvitation(company),
      'POST /admissions/:id/cancellation': { reason: 'Desistiu da vaga' },
      'POST /admissions/:id/acceptances': { version: 1, itemIds: [paper.id] },
      'POST /admissions/:id/returns': { version: 1, itemId: paper.id, reason: 'Foto ilegível' },
      'POST /admissions/:id/approval': { version: 1 },
    },
  };
}

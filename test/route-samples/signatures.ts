import { anAttachment } from '../attachments.ts';
import { aCpf } from '../numbers.ts';
import { acceptance, signAs, signersOf, someRequests, untilSealed } from '../signatures.ts';

/** Sealed, so that each of its files can be read. */
export async function furnish(customer, portal) {
  const { hr, worker } = customer;
  const [id] = await someRequests(portal, customer, [{ contractId: worker.contractId, signers: signersOf([hr]) }]);
  const attachmentId = (await anAttachment(hr)).id;
  await hr.ok('POST', `/signature-requests/${id}/paper-copy`, { attachmentIds: [attachmentId] });
  await signAs(hr, id);
  const { parties } = await untilSealed(hr, id);

  const reason = 'Para o teste de rotas';
  const witnesses = ['Ana Prado', 'Rui Prado'].map((name) => ({ name, cpf: aCpf() }));
  return {
    ids: { '/signature-requests/': id, '/me/signings/': id },
    params: { 'GET /signature-requests/:id/attachments/:attachmentId': { attachmentId } },
    bodies: {
      'POST /me/signings/:id/code': { factor: 'email' },
      'POST /me/signings/:id/signature': { consent: acceptance, factor: 'password', secret: 'x' },
      'POST /me/signings/:id/review': { reason },
      'POST /signature-requests/:id/cancellation': { reason },
      'POST /signature-requests/:id/replacements': { signerId: parties[1].id, signer: { kind: 'manager' }, reason },
      'POST /signature-requests/:id/paper-copy': { attachmentIds: [attachmentId] },
      'POST /signature-requests/:id/refusal': { witnesses, reason },
    },
  };
}

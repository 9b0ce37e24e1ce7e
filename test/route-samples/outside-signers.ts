import { aHandedOverSigner, anOutsider, invitationIn } from '../outside-signers.ts';
import { acceptance, signAs, signersOf, someRequests, untilSealed } from '../signatures.ts';
import { aWorker } from '../workers.ts';

export async function furnish(owner, portal) {
  const { hr, company, signInAs } = owner;
  const worker = await aWorker(hr, company);
  const [id, otherId] = await someRequests(
    portal,
    owner,
    [anOutsider(), anOutsider()].map((outsider) => ({ contractId: worker.contractId, signers: signersOf([outsider]) })),
  );
  const [own, other] = [await aHandedOverSigner(portal, hr, id), await aHandedOverSigner(portal, hr, otherId)];
  await signAs(own, id, { factor: 'access-code', secret: own.pass.accessCode }, 'guest');
  await signAs(await signInAs(worker), id);
  await untilSealed(hr, id);
  return {
    guests: { 'outside-signer': { own, other } },
    ids: { '/guest/signings/': id, '/signer-invitations/': await invitationIn(hr, id) },
    bodies: {
      'POST /guest/signings/:id/code': { factor: 'email' },
      'POST /guest/signings/:id/signature': { consent: acceptance, factor: 'access-code', secret: 'any' },
      'POST /guest/signings/:id/review': { reason: 'Não é o meu nome.' },
    },
  };
}

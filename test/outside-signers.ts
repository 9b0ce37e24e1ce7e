import { enterAsGuest } from './guests.ts';
import { aCpf } from './numbers.ts';

/** For `signersOf`. With no contact, unless one is given. */
export const anOutsider = (more = {}) => ({
  kind: 'outsider',
  capacity: 'witness',
  name: 'Olga de Fora',
  cpf: aCpf(),
  ...more,
});

/** The id of the outsider's place in a request, which is also their invitation's. */
export const invitationIn = async (hr, requestId) =>
  (await hr.read(`/signature-requests/${requestId}`)).parties.findLast(({ outsider }) => outsider).id;

/** An outsider's client, past the privacy step, from `{ link, accessCode }`. */
export async function enterToSign(portal, pass) {
  const guest = await enterAsGuest(portal, pass);
  await guest.ok('POST', '/guest/signer/privacy-acceptance');
  return guest;
}

/** The same, with a pass that `hr` hands over. */
export async function aHandedOverSigner(portal, hr, requestId) {
  const pass = await hr.ok('POST', `/signer-invitations/${await invitationIn(hr, requestId)}/handover`);
  return Object.assign(await enterToSign(portal, pass), { pass });
}

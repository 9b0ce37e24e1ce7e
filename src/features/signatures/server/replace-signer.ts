import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found, Refusal } from '../../../platform/server/refusal.ts';
import { formatCpf } from '../../../rules/identity.ts';
import { authorOf, recordAct } from '../../evidence/server/index.ts';
import { refuse, signatureNotices } from '../locales/server.ts';
import { type ReplacementInput, replacementInput, signaturePermissions } from '../schemas.ts';
import { moveOn } from './call-signers.ts';
import { actOn, changeSigners, signersOfOne, subjectOf } from './records.ts';
import { distinctParties, employmentsOf, newSigner, partyFinder } from './resolve-signers.ts';
import { lockManaged } from './scope.ts';
import { type Signer, signatureSigners } from './tables.ts';
import { tellPeople } from './tell.ts';
import { hasSigned, isCurrent, isOutstanding, signatureMachine } from './turns.ts';
import { signingAreasOf } from './who-may-sign.ts';

/** Tells which of these signers are people of the customer who should still sign, and no longer can. */
export async function leaversAmong(context: Context, signers: readonly Signer[]): Promise<(one: Signer) => boolean> {
  const expected = signers.filter((one) => one.capacity !== 'worker' && isOutstanding(one));
  const personIds = expected.flatMap(({ personId }) => personId ?? []);
  const able = await signingAreasOf(context, personIds);
  return ({ personId }) => personId !== null && personIds.includes(personId) && !able.has(personId);
}

/** Nobody who could still answer is passed over. Of an outsider that cannot be known, so the reason has to say it. */
export const isReplaceable = (signer: Signer, left: boolean): boolean =>
  isOutstanding(signer) && (left || signer.personId === null);

async function replaceSigner(context: ActorContext, id: string, input: ReplacementInput): Promise<void> {
  const request = await lockManaged(context, id);
  const signers = (await signersOfOne(context, request)).filter(isCurrent);
  const former = found(signers.find((one) => one.id === input.signerId));
  signatureMachine.move(request.state, 'act');
  const hasLeft = await leaversAmong(context, signers);
  if (!isReplaceable(former, hasLeft(former))) throw refuse('SIGNER_NOT_REPLACEABLE', { name: former.name });

  const named = { ...input.signer, capacity: former.capacity };
  const worker = found((await employmentsOf(context, [request.contractId])).get(request.contractId));
  const findParty = await partyFinder(context, [named], [worker]);
  const parties = distinctParties([...signers.filter((one) => one !== former), findParty(named, worker)]);
  if (parties instanceof Refusal) throw parties;
  const successor = newSigner(request, found(parties.at(-1)), former.position);
  const note = `No lugar de ${former.name}, por indicação de ${context.actor.name}.`;

  await changeSigners(context, [former], { state: 'replaced', actedAt: context.now, codeDigest: null });
  await context.db.insert(signatureSigners).values({ ...successor, note });
  const withCpf = ({ name, cpf }: Signer): string => `${name} (${formatCpf(cpf)})`;
  await recordAct(context, subjectOf(request), await authorOf(context), {
    type: 'signer-replaced',
    message: input.reason,
    details: { capacity: former.capacity, formerSigner: withCpf(former), newSigner: withCpf(successor) },
  });
  await audit(context, {
    ...actOn(request, 'signature.signer-replaced', { signer: successor.name }),
    before: { signer: former.name },
  });
  await tellPeople(
    context,
    signatureNotices.replaced,
    signers.filter(hasSigned).map((signer) => ({ request, signer })),
    { values: { name: successor.name, former: former.name } },
  );
  await moveOn(context, [request]);
}

export const replaceSignerRoute = route({
  method: 'POST',
  path: '/signature-requests/:id/replacements',
  summary: 'Put another in the place and capacity of an outsider, or of someone who has left, who has not signed',
  access: signaturePermissions.manage,
  params: idParams,
  body: replacementInput,
  handle: (context, { params, body }) => replaceSigner(context, params.id, body),
});

import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { spend } from '../../../platform/server/limits/limits.ts';
import { found } from '../../../platform/server/refusal.ts';
import { maskContact } from '../../../rules/identity.ts';
import { type Act, recordActs } from '../../evidence/server/index.ts';
import { bareCode, guessCode, makeSixDigits } from '../../identity/server/index.ts';
import { consent } from '../locales/consent.ts';
import { refuse } from '../locales/server.ts';
import {
  type FactorKind,
  type SignatureInput,
  type SignatureLevel,
  type SigningCodeInput,
  signatureLimits,
} from '../schemas.ts';
import { moveOn } from './call-signers.ts';
import { lockParts, requireWaiting } from './own-parts.ts';
import { iso } from './present.ts';
import { actOn, changeSigners, idsOf, type Part, signersOf, subjectOf } from './records.ts';
import type { Factor, Signatory, SigningCall } from './signatory.ts';
import type { Signer } from './tables.ts';
import { isCurrent } from './turns.ts';
import { queueAfter } from './view-signings.ts';

/** Text messages cost money. Signing with a code forgives nothing, so these leave room for a pile of documents. */
const sendings = [
  { name: 'signing-codes-sent', times: 15, minutes: 30, refuse: () => refuse('SIGNATURE_TOO_MANY_CODES') },
  { name: 'daily-signing-codes-sent', times: 100, minutes: 24 * 60, refuse: () => refuse('SIGNATURE_TOO_MANY_CODES') },
];

const isSent = (kind: FactorKind): boolean => kind === 'email' || kind === 'sms';

interface Signable {
  parts: Part[];
  signers: Signer[];
  factor: Factor;
  /** A hash of these signers' rows with their documents' hashes. */
  binding: string;
}

async function lockSignable(
  context: Context,
  signatory: Signatory,
  ids: readonly string[],
  kind: FactorKind,
): Promise<Signable> {
  const parts = await lockParts(context, signatory, ids);
  for (const part of parts) {
    requireWaiting(part);
    if (!part.signer.readAt) throw refuse('SIGNATURE_NOT_READ', { title: part.request.title });
  }
  const factor = (await signatory.factors(context)).find((one) => one.kind === kind);
  if (!factor) throw refuse('SIGNATURE_FACTOR_UNAVAILABLE');
  const binding = sha256(parts.map(({ request, signer }) => `${signer.id}:${request.sha256}`).join('\n'));
  return { parts, signers: parts.map(({ signer }) => signer), factor, binding };
}

const digestOf = ({ services }: Context, { binding, factor }: Signable, code: string): string =>
  services.keys.digest(`signing:${binding}:${factor.address}:${bareCode(code)}`);

/** The code serves these documents, all of them and no others, and replaces an earlier one for any of them. */
export async function sendSigningCode(
  context: Context,
  signatory: Signatory,
  id: string,
  { factor: channel, alsoIds }: SigningCodeInput,
): Promise<{ to: string; minutes: number }> {
  const signable = await lockSignable(context, signatory, [id, ...alsoIds], channel);
  const { parts, signers } = signable;
  const address = found(signable.factor.address);
  for (const limit of sendings) await spend(context, limit, signatory.key);

  const [code, minutes] = [makeSixDigits(), signatureLimits.codeMinutes];
  await changeSigners(context, signers, { codeDigest: digestOf(context, signable, code), codeSentAt: context.now });
  await signatory.sendCode(context, { channel, address }, { code, minutes, documents: parts.length });
  await audit(
    context,
    ...parts.map(({ request, signer }) =>
      actOn(request, 'signature.code-sent', { signer: signer.name, factor: channel }),
    ),
  );
  return { to: maskContact(address), minutes };
}

function requireSentCode(context: Context, signable: Signable, code: string): void {
  const digest = digestOf(context, signable, code);
  const oldest = new Date(context.now.getTime() - signatureLimits.codeMinutes * 60_000);
  const fits = ({ codeDigest, codeSentAt }: Signer): boolean =>
    codeDigest === digest && codeSentAt !== null && codeSentAt > oldest;
  if (!signable.signers.every(fits)) throw refuse('SIGNATURE_WRONG_CODE');
}

function signedAct(context: Context, signable: Signable, signer: Signer, input: SignatureInput): Act {
  const { kind, level, address } = signable.factor;
  const { version, language } = input.consent;
  return {
    type: 'signed',
    details: {
      ...{ capacity: signer.capacity, signerId: signer.id, invitationId: signer.invitationId, level },
      ...{ openedAt: iso(signer.openedAt), readAt: iso(signer.readAt) },
      ...{ consentVersion: version, consentLanguage: language, consentText: consent.text[language] },
      factor: kind,
      // Every signer's copy carries the chain, so the whole contact stays on the signer's row.
      factorContact: address && maskContact(address),
      factorSentAt: isSent(kind) ? iso(signer.codeSentAt) : null,
      factorConfirmedAt: context.now.toISOString(),
      factorBinding: signable.binding,
      documentsCovered: signable.parts.length,
    },
  };
}

async function keepSignatures(
  context: Context,
  signatory: Signatory,
  signable: Signable,
  input: SignatureInput,
): Promise<void> {
  const { parts, signers, factor } = signable;
  const requests = parts.map(({ request }) => request);
  const author = await signatory.author(context);
  const { name, cpf } = found(author.person);
  // A CPF may have been corrected since the document was sent.
  const signersIn = await signersOf(context, idsOf(requests));
  const isTwin = (own: Signer) => (other: Signer) => other.id !== own.id && isCurrent(other) && other.cpf === cpf;
  if (signers.some((own) => signersIn(own.requestId).some(isTwin(own)))) throw refuse('SIGNER_REPEATED', { name });

  await changeSigners(context, signers, {
    ...{ state: 'signed', actedAt: context.now, name, cpf, level: factor.level, factor: factor.kind },
    ...{ ip: context.origin.ip, codeDigest: null },
    ...(factor.kind === 'email' && { email: factor.address }),
    ...(factor.kind === 'sms' && { phone: factor.address }),
  });
  await recordActs(
    context,
    author,
    parts.map(({ request, signer }) => ({
      subject: subjectOf(request),
      act: signedAct(context, signable, signer, input),
    })),
  );
  const said = { signer: name, level: factor.level, factor: factor.kind };
  await audit(context, ...requests.map((request) => actOn(request, 'signature.signed', said)));
  await moveOn(context, requests);
}

/** Signs all of the documents or none. */
export async function sign(
  call: SigningCall,
  id: string,
  input: SignatureInput,
): Promise<{ signed: number; level: SignatureLevel; nextId: string | null }> {
  const { signatory } = call;
  const lock = (context: Context): Promise<Signable> =>
    lockSignable(context, signatory, [id, ...input.alsoIds], input.factor);
  // First, so that no guess and no authenticator code is spent on a signature that could not be made.
  await call.transaction(lock);
  if (input.consent.version !== consent.version) throw refuse('SIGNATURE_CONSENT_OUTDATED');

  return guessCode(call, `signing ${signatory.key}`, async () => {
    if (!isSent(input.factor) && !(await signatory.isRight(input.factor, input.secret)))
      throw refuse(input.factor === 'password' ? 'SIGNATURE_WRONG_PASSWORD' : 'SIGNATURE_WRONG_CODE');
    return call.transaction(async (context) => {
      const signable = await lock(context);
      if (isSent(input.factor)) requireSentCode(context, signable, input.secret);
      await keepSignatures(context, signatory, signable, input);
      const [next] = await queueAfter(context, signatory, found(signable.parts[0]).request);
      return { signed: signable.parts.length, level: signable.factor.level, nextId: next?.request.id ?? null };
    });
  });
}

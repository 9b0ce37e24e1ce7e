import { desc, eq, ne, not } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { equalsIfGiven, hasWords } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import type { FileReply } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Page } from '../../../platform/shared/paging.ts';
import { maskContact } from '../../../rules/identity.ts';
import { consent } from '../locales/consent.ts';
import {
  type Signing,
  type SigningItem,
  type SigningsQuery,
  signatureLimits,
  signaturePermissions,
} from '../schemas.ts';
import { type Copy, copyOf, pdfReply } from './files.ts';
import { findPart, isReadable, itsRequest, ownParts, selectParts, waits, waitsForSigner } from './own-parts.ts';
import { iso, particularsOf, presenterFor, presentSigner } from './present.ts';
import { actOn, type Part } from './records.ts';
import type { Signatory, SigningCall } from './signatory.ts';
import { type SignatureRequest, signatureRequests, signatureSigners } from './tables.ts';

function standingOf(part: Part): Pick<SigningItem, 'pending' | 'own'> {
  const { signer } = part;
  const times = { openedAt: iso(signer.openedAt), readAt: iso(signer.readAt) };
  return { pending: waits(part), own: { ...presentSigner(signer), ...times } };
}

export async function listSignings(
  context: Context,
  signatory: Signatory,
  query: SigningsQuery,
): Promise<Page<SigningItem>> {
  const wanted = [
    equalsIfGiven(signatureRequests.id, query.id),
    query.pending ? waitsForSigner : undefined,
    query.pending === false ? not(waitsForSigner) : undefined,
    query.search ? hasWords(signatureRequests.foldedTitle, query.search) : undefined,
  ];
  const page = await readPage(context, query, [[signatureRequests.id, query.pending ? 'asc' : 'desc']], (paging) =>
    context.db
      .select({ cursor: paging.cursor, request: signatureRequests, signer: signatureSigners })
      .from(signatureSigners)
      .innerJoin(signatureRequests, itsRequest)
      .where(ownParts(context, signatory, paging.after, ...wanted))
      .$dynamic(),
  );
  const { headOf } = await presenterFor(
    context,
    page.items.map(({ request }) => request),
  );
  return mapPage(page, (part) => ({ ...headOf(part.request), ...standingOf(part) }));
}

/** What else waits for the signer, those sent with this one first. */
export async function queueAfter(context: Context, signatory: Signatory, request: SignatureRequest): Promise<Part[]> {
  const { id, batchId } = signatureRequests;
  return selectParts(context, signatory, waitsForSigner, ne(id, request.id))
    .orderBy(desc(eq(batchId, request.batchId)), id)
    .limit(signatureLimits.documentsAtOnce - 1);
}

export async function showSigning(context: Context, signatory: Signatory, id: string): Promise<Signing> {
  const { actor, language } = context;
  const part = await findPart(context, signatory, id);
  const { request } = part;
  const acting = waits(part) && (!actor || (!actor.visitor && may(actor, signaturePermissions.sign)));
  const factors = acting ? await signatory.factors(context) : [];
  const queue = await queueAfter(context, signatory, request);
  const { headOf, signersIn } = await presenterFor(context, [request, ...queue.map((other) => other.request)]);
  return {
    ...headOf(request),
    ...standingOf(part),
    ...(await particularsOf(context, request)),
    parties: signersIn(id).map(presentSigner),
    consent: { version: consent.version, language, text: consent.text[language] },
    factors: factors.map(({ kind, level, address }) => ({ kind, level, to: address && maskContact(address) })),
    queue: queue.map((other) => ({ ...headOf(other.request), read: other.signer.readAt !== null })),
    can: { read: isReadable(part), sign: acting, sendBack: acting, download: request.seal === 'sealed' },
  };
}

export async function signingFile(call: SigningCall, id: string, copy: Copy): Promise<FileReply> {
  const file = await call.transaction(async (context) => {
    const part = await findPart(context, call.signatory, id);
    const { request, signer } = found(isReadable(part) ? part : null);
    await audit(context, actOn(request, 'signature.downloaded', { file: copy, signer: signer.name }));
    return copyOf(context, request, copy);
  });
  return pdfReply(call, file);
}

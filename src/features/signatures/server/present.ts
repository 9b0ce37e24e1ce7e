import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { companies } from '../../companies/server/tables.ts';
import { verificationCodeOf } from '../../seals/server/index.ts';
import type { SignatureSummary, Signing, SigningItem } from '../schemas.ts';
import { findRequests, idsOf, signersOf, subjectOf, workerAmong } from './records.ts';
import type { SignatureRequest, Signer } from './tables.ts';
import { hasSigned, isCurrent } from './turns.ts';

export const iso = (instant: Date | null): string | null => instant?.toISOString() ?? null;

function summaryOf({ id, state, seal }: SignatureRequest, signers: readonly Signer[]): SignatureSummary {
  const called = state === 'pending' ? signers.filter((signer) => signer.state === 'pending') : [];
  return {
    ...{ id, state, seal },
    signed: signers.filter(hasSigned).length,
    signers: signers.filter(isCurrent).length,
    waitingFor: called.map(({ name }) => name),
  };
}

/** By request. It checks nobody's rights: the ids come from the caller's own records. */
export async function signatureSummaries(
  context: Context,
  requestIds: readonly string[],
): Promise<Map<string, SignatureSummary>> {
  if (requestIds.length === 0) return new Map();
  const requests = await findRequests(context, requestIds);
  const signersIn = await signersOf(context, requestIds);
  return new Map(requests.map((request) => [request.id, summaryOf(request, signersIn(request.id))]));
}

interface Presenter {
  signersIn(requestId: string): Signer[];
  headOf(request: SignatureRequest): Omit<SigningItem, 'pending' | 'own'>;
}

export async function presenterFor(context: Context, requests: readonly SignatureRequest[]): Promise<Presenter> {
  const signersIn = await signersOf(context, idsOf(requests));
  const companyIds = requests.map(({ companyId }) => companyId);
  const named = await context.db
    .select({ id: companies.id, name: companies.name })
    .from(companies)
    .where(ofCustomer(context, companies, anyOf(companies.id, companyIds)));
  return {
    signersIn,
    headOf: (request) => ({
      ...summaryOf(request, signersIn(request.id)),
      title: request.title,
      pages: request.pages,
      workerName: workerAmong(signersIn(request.id)).name,
      companyName: named.find(({ id }) => id === request.companyId)?.name ?? '',
      requestedByName: request.requestedByName,
      createdAt: request.createdAt.toISOString(),
    }),
  };
}

export function presentSigner({ name, capacity, state, actedAt, level }: Signer): Signing['parties'][number] {
  return { name, capacity, state, actedAt: iso(actedAt), level };
}

export async function particularsOf(
  context: Context,
  request: SignatureRequest,
): Promise<Pick<Signing, 'sha256' | 'ordered' | 'alreadySigned' | 'reason' | 'verificationCode'>> {
  const { sha256, ordered, alreadySigned, reason, seal } = request;
  const verificationCode = seal === 'sealed' ? await verificationCodeOf(context, subjectOf(request)) : null;
  return { sha256, ordered, alreadySigned, reason, verificationCode };
}

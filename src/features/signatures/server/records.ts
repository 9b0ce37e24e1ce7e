import type { SQL } from 'drizzle-orm';
import type { Act } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { type Text, verbatim } from '../../../rules/language.ts';
import { type Author, authorOf, type Subject, thePortal } from '../../evidence/server/index.ts';
import { type acts, words } from '../locales/server.ts';
import { signatureKinds } from './signature-kind.ts';
import { type SignatureRequest, type Signer, signatureRequests, signatureSigners } from './tables.ts';

export const evidenceKind = 'signature-request';

/** One signer's place in one request. */
export interface Part {
  request: SignatureRequest;
  signer: Signer;
}

export const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

export const subjectOf = ({ id, sha256 }: SignatureRequest): Subject => ({ kind: evidenceKind, id, sha256 });

export const publicTitle = ({ sensitive, title }: SignatureRequest): Text =>
  sensitive ? words.confidential : verbatim(title);

export function actOn(request: SignatureRequest, action: keyof typeof acts, after?: object): Act {
  return { action, subjectId: request.id, personId: request.workerId, companyId: request.companyId, after };
}

export async function authorIn(context: Context): Promise<Author> {
  const { actor } = context;
  return actor ? authorOf({ ...context, actor }) : thePortal;
}

const selectRequests = (context: Context, ids: readonly string[], condition: SQL | undefined) =>
  context.db
    .select()
    .from(signatureRequests)
    .where(ofCustomer(context, signatureRequests, anyOf(signatureRequests.id, ids), condition))
    .orderBy(signatureRequests.id);

export async function findRequests(
  context: Context,
  ids: readonly string[],
  condition?: SQL,
): Promise<SignatureRequest[]> {
  return selectRequests(context, ids, condition);
}

/** Before `lockRequests`, in a call that settles the request. */
export async function lockSubjectOf(context: Context, id: string): Promise<void> {
  const [request] = await findRequests(context, [id]);
  if (!request) return;
  const kind = signatureKinds.in(context.services).find((one) => one.kind === request.subjectKind);
  await kind?.lockSubject?.(context, request.subjectId);
}

/** Read their signers only after this: whoever held the lock may have changed them. */
export async function lockRequests(
  context: Context,
  ids: readonly string[],
  condition?: SQL,
): Promise<SignatureRequest[]> {
  return selectRequests(context, ids, condition).for('no key update');
}

/** Each request's signers, in their order. */
export async function signersOf(context: Context, requestIds: readonly string[]): Promise<(id: string) => Signer[]> {
  const rows = await context.db
    .select()
    .from(signatureSigners)
    .where(ofCustomer(context, signatureSigners, anyOf(signatureSigners.requestId, requestIds)))
    .orderBy(signatureSigners.position, signatureSigners.id);
  const grouped = groupsByKey(rows, (row) => row.requestId);
  return (id) => grouped.get(id) ?? [];
}

export async function signersOfOne(context: Context, { id }: { id: string }): Promise<Signer[]> {
  return (await signersOf(context, [id]))(id);
}

export const workerAmong = (signers: readonly Signer[]): Signer =>
  found(signers.find(({ capacity }) => capacity === 'worker'));

export async function changeRequest(
  context: Context,
  request: SignatureRequest,
  changes: Partial<SignatureRequest>,
): Promise<SignatureRequest> {
  await context.db
    .update(signatureRequests)
    .set(changes)
    .where(byId(context, signatureRequests, request.id));
  return { ...request, ...changes };
}

export async function changeSigners(
  context: Context,
  signers: readonly Signer[],
  changes: Partial<Signer>,
): Promise<void> {
  if (signers.length === 0) return;
  await context.db
    .update(signatureSigners)
    .set(changes)
    .where(ofCustomer(context, signatureSigners, anyOf(signatureSigners.id, idsOf(signers))));
}

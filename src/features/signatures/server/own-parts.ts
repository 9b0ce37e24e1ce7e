import { and, eq, isNotNull, ne, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { refuse } from '../locales/server.ts';
import { idsOf, lockRequests, type Part } from './records.ts';
import type { Signatory } from './signatory.ts';
import { signatureRequests, signatureSigners } from './tables.ts';
import { hasSigned, signatureMachine } from './turns.ts';

type Whose = Pick<Signatory, 'rows'>;

export const itsRequest = and(
  eq(signatureRequests.customerId, signatureSigners.customerId),
  eq(signatureRequests.id, signatureSigners.requestId),
);

/** The one condition for a signer, in a query that joins `itsRequest`: their own rows, once their turn has come. */
export function ownParts(context: Context, { rows }: Whose, ...conditions: (SQL | undefined)[]): SQL {
  const { calledAt, state } = signatureSigners;
  // A visitor holds a signer's sight of ordinary papers, and not of their health.
  const discreet = context.actor?.visitor ? eq(signatureRequests.sensitive, false) : undefined;
  return ofCustomer(
    context,
    signatureSigners,
    rows,
    isNotNull(calledAt),
    ne(state, 'replaced'),
    discreet,
    ...conditions,
  );
}

export const waitsForSigner = sql`(${signatureSigners.state} = 'pending' and ${signatureRequests.state} = 'pending')`;

export const waits = ({ request, signer }: Part): boolean => request.state === 'pending' && signer.state === 'pending';

/** What was cancelled may have gone to the wrong person, but whoever signed it keeps its words. */
export const isReadable = ({ request, signer }: Part): boolean => request.state !== 'cancelled' || hasSigned(signer);

export const selectParts = (context: Context, whose: Whose, ...conditions: (SQL | undefined)[]) =>
  context.db
    .select({ request: signatureRequests, signer: signatureSigners })
    .from(signatureSigners)
    .innerJoin(signatureRequests, itsRequest)
    .where(ownParts(context, whose, ...conditions));

/** All of them, or 404. */
async function findParts(context: Context, whose: Whose, ids: readonly string[]): Promise<Part[]> {
  const parts = await selectParts(context, whose, anyOf(signatureRequests.id, ids)).orderBy(signatureRequests.id);
  return found(parts.length === new Set(ids).size ? parts : null);
}

export async function findPart(context: Context, whose: Whose, id: string): Promise<Part> {
  return found((await findParts(context, whose, [id]))[0]);
}

export async function lockParts(context: Context, whose: Whose, ids: readonly string[]): Promise<Part[]> {
  const seen = await findParts(context, whose, ids);
  await lockRequests(context, idsOf(seen.map(({ request }) => request)));
  return findParts(context, whose, ids);
}

export async function lockPart(context: Context, whose: Whose, id: string): Promise<Part> {
  return found((await lockParts(context, whose, [id]))[0]);
}

export const isWaiting = ({ request, signer }: Part): boolean =>
  signer.state === 'pending' && signatureMachine.allows(request.state, 'act');

export function requireWaiting({ request, signer }: Part): void {
  if (signer.state !== 'pending') throw refuse('SIGNATURE_ALREADY_GIVEN', { name: signer.name, title: request.title });
  signatureMachine.move(request.state, 'act');
}

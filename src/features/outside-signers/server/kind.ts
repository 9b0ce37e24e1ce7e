import { and, eq, isNotNull, ne, or, type SQL } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { GuestKind } from '../../guests/server/index.ts';
import { signatureLinks } from '../../signatures/links.ts';
import { type Signer, signatureRequests, signatureSigners } from '../../signatures/server/tables.ts';
import { passDays } from '../schemas.ts';

export const itsRequest = and(
  eq(signatureRequests.customerId, signatureSigners.customerId),
  eq(signatureRequests.id, signatureSigners.requestId),
);

/** Every place that an invitation stands for, now or once its turn comes. */
export const placesOf = (context: Context, invitationId: string, ...conditions: (SQL | undefined)[]): SQL =>
  ofCustomer(
    context,
    signatureSigners,
    eq(signatureSigners.invitationId, invitationId),
    ne(signatureSigners.state, 'replaced'),
    ...conditions,
  );

/** One of the outsider's places that has something for them to read. */
export async function findOutsider(context: Context, invitationId: string): Promise<Signer | undefined> {
  const stands = or(ne(signatureRequests.state, 'cancelled'), eq(signatureSigners.state, 'signed'));
  const [row] = await context.db
    .select({ signer: signatureSigners })
    .from(signatureSigners)
    .innerJoin(signatureRequests, itsRequest)
    .where(placesOf(context, invitationId, isNotNull(signatureSigners.calledAt), stands))
    .limit(1);
  return row?.signer;
}

export const outsideSigner: GuestKind = {
  id: 'outside-signer',
  accessCode: 'digital-signature',
  screen: signatureLinks.list('signature'),
  isOpen: async (context, invitationId) => (await findOutsider(context, invitationId)) !== undefined,
};

export const passEndFrom = ({ now }: Context): Date => new Date(now.getTime() + passDays * 86_400_000);

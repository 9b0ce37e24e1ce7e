import { desc, eq, inArray, or, type SQL } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { memberships } from '../../association/server/tables.ts';
import { pendingStates } from '../schemas.ts';
import { type Loan, loans } from './tables.ts';

export const itsMembership = (association: Context): SQL =>
  ofCustomer(association, memberships, eq(memberships.id, loans.membershipId));

export const isUndecided = inArray(loans.state, [...pendingStates]);
export const toDecide = inArray(loans.state, ['waiting', 'under-analysis']);
/** It is, or may become, a debt. */
export const isLive = or(isUndecided, inArray(loans.stage, ['awaiting-signature', 'awaiting-payout', 'running']));

/** Under any membership that they have had. */
export const ofPerson = (personId: string): SQL => eq(memberships.personId, personId);
export const ofActor = ({ actor }: ActorContext): SQL[] => [
  eq(memberships.memberCustomerId, actor.customerId),
  ofPerson(actor.personId),
];

/** Newest first. It checks nobody's rights. */
export async function loansWhere(association: Context, ...conditions: (SQL | undefined)[]): Promise<Loan[]> {
  const rows = await association.db
    .select({ loan: loans })
    .from(loans)
    .innerJoin(memberships, itsMembership(association))
    .where(ofCustomer(association, loans, ...conditions))
    .orderBy(desc(loans.number));
  return rows.map(({ loan }) => loan);
}

export const findLoan = async (association: Context, id: string): Promise<Loan> =>
  found((await loansWhere(association, eq(loans.id, id)))[0]);

export const findOwnLoan = async (association: ActorContext, id: string): Promise<Loan> =>
  found((await loansWhere(association, eq(loans.id, id), ...ofActor(association)))[0]);

import { and, eq, inArray, isNull, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { inDirectory } from '../../customers/server/index.ts';
import { customers } from '../../customers/server/tables.ts';
import { notEnded } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { clubAudiences, clubConsents, clubs } from './tables.ts';

export interface Holder {
  customerId: string;
  personId: string;
}

export const hasOperator = async ({ db }: Context): Promise<boolean> =>
  (await inDirectory(db, () => db.$count(customers, eq(customers.operator, true)))) > 0;

/** A condition on `clubs`. */
export const offeredTo = (operator: Context, customerId: string): SQL =>
  sql`(${clubs.active} and ${inArray(
    clubs.id,
    operator.db
      .select({ id: clubAudiences.clubId })
      .from(clubAudiences)
      .where(ofCustomer(operator, clubAudiences, eq(clubAudiences.audienceCustomerId, customerId))),
  )})`;

/** A condition on `club_consents`, the revoked included. */
export const consentsOf = (operator: Context, { customerId, personId }: Holder): SQL =>
  ofCustomer(
    operator,
    clubConsents,
    eq(clubConsents.personId, personId),
    eq(clubConsents.holderCustomerId, customerId),
  );

export const standing = isNull(clubConsents.revokedAt);

/** A former worker still signs in to read their documents, but the club is for those who work there. */
export async function isEmployed(context: Context, personId: string): Promise<boolean> {
  const theirs = ofCustomer(context, contracts, eq(contracts.workerId, personId), notEnded(dayOf(context.now)));
  return (await context.db.$count(contracts, theirs)) > 0;
}

/** Whoever has consented keeps the menu entry, to be able to revoke. A visitor is not told who has. */
export async function hasClub(context: Context, personId: string): Promise<boolean> {
  if (!(await hasOperator(context))) return false;
  const { customerId } = context;
  return atOperator(context, async (operator) => {
    if ((await operator.db.$count(clubs, ofCustomer(operator, clubs, offeredTo(operator, customerId)))) > 0)
      return true;
    if (context.actor?.personId !== personId || context.actor.visitor) return false;
    return (await operator.db.$count(clubConsents, and(consentsOf(operator, { customerId, personId }), standing))) > 0;
  });
}

import { and, eq, gte, type SQL, sql } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { namesAgree } from '../../../rules/names.ts';
import { atOperator } from '../../boletos/server/index.ts';
import type { PersonDetails } from '../../identity/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import type { Moving } from '../../trash/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { type ConsentInput, clubPermissions, consentInput, consentVersion, createdShape } from '../schemas.ts';
import { consentsOf, hasOperator, isEmployed, offeredTo, standing } from './audience.ts';
import { clubConsents, clubs, clubVouchers } from './tables.ts';

/** Giving, revoking and redeeming take this first, so that no voucher slips past a revocation or a limit. */
export const lockHolder = (operator: Context, personId: string): Promise<void> =>
  takeTurn(operator, `club ${personId}`);

/** Consenting again only corrects the contacts. */
export async function giveConsent(
  context: ActorContext,
  { clubId, email, cellPhone }: ConsentInput,
): Promise<{ id: string }> {
  const { actor, now } = context;
  if (!(await isEmployed(context, actor.personId))) throw refuse('CLUB_NEEDS_CONTRACT');
  return atOperator(context, async (operator) => {
    const { db, customerId } = operator;
    await lockHolder(operator, actor.personId);
    const offered = and(byId(operator, clubs, clubId), offeredTo(operator, actor.customerId));
    found((await db.select({ id: clubs.id }).from(clubs).where(offered).for('share'))[0]);

    const shared = { name: actor.name, email, cellPhone };
    const [known] = await db
      .update(clubConsents)
      .set(shared)
      .where(and(consentsOf(operator, actor), eq(clubConsents.clubId, clubId), standing))
      .returning({ id: clubConsents.id });
    const id = known?.id ?? newId();
    const holder = { holderCustomerId: actor.customerId, personId: actor.personId };
    if (!known)
      await db
        .insert(clubConsents)
        .values({ customerId, id, clubId, ...holder, ...shared, version: consentVersion, givenAt: now });
    await audit(operator, { action: known ? 'club-consent.corrected' : 'club-consent.given', subjectId: id });
    return { id };
  });
}

async function revoke(operator: Context, which: SQL | undefined): Promise<void> {
  const revoked = await operator.db
    .update(clubConsents)
    .set({ revokedAt: operator.now, name: null, email: null, cellPhone: null })
    .where(ofCustomer(operator, clubConsents, which, standing))
    .returning({ id: clubConsents.id });
  if (revoked.length === 0) return;
  const ids = revoked.map(({ id }) => id);
  const { consentId, state, expiresOn } = clubVouchers;
  await operator.db
    .update(clubVouchers)
    .set({ state: 'cancelled' })
    .where(
      ofCustomer(
        operator,
        clubVouchers,
        anyOf(consentId, ids),
        eq(state, 'valid'),
        gte(expiresOn, dayOf(operator.now)),
      ),
    );
  await audit(operator, ...ids.map((subjectId) => ({ action: 'club-consent.revoked' as const, subjectId })));
}

const heldBy = ({ customerId }: Context, personIds: Iterable<string>): SQL | undefined =>
  and(eq(clubConsents.holderCustomerId, customerId), anyOf(clubConsents.personId, personIds));

/** Someone who loses their last contract can no longer sign in to revoke. */
export async function revokeForDeleted(context: Context, going: Moving): Promise<void> {
  const contractIds = going.keysOf(contracts);
  if (contractIds.length === 0 || !(await hasOperator(context))) return;
  const losingAll = await context.db
    .select({ personId: contracts.workerId })
    .from(contracts)
    .where(ofCustomer(context, contracts))
    .groupBy(contracts.workerId)
    .having(sql`bool_and(${anyOf(contracts.id, contractIds)})`);
  const personIds = [...going.keysOf(people), ...losingAll.map(({ personId }) => personId)];
  await atOperator(context, (operator) => revoke(operator, heldBy(context, personIds)));
}

/** A record given another CPF and name is someone else's, who has consented to nothing. */
export async function revokeForRenumbered(context: Context, renumbered: readonly PersonDetails[]): Promise<void> {
  if (renumbered.length === 0 || !(await hasOperator(context))) return;
  const newNames = new Map(renumbered.map(({ id, name }) => [id, name]));
  await atOperator(context, async (operator) => {
    const given = await operator.db
      .select()
      .from(clubConsents)
      .where(ofCustomer(operator, clubConsents, heldBy(context, newNames.keys()), standing));
    const ids = given
      .filter(({ name, personId }) => !namesAgree(name ?? '', newNames.get(personId) ?? ''))
      .map(({ id }) => id);
    await revoke(operator, anyOf(clubConsents.id, ids));
  });
}

export const consentRoutes = [
  route({
    method: 'POST',
    path: '/me/club-consents',
    summary: 'Join a club, agreeing to share a name, an e-mail and a cell phone with it; or correct those contacts',
    access: clubPermissions.use,
    body: consentInput,
    response: createdShape,
    status: 201,
    handle: (context, { body }) => giveConsent(context, body),
  }),
  route({
    method: 'POST',
    path: '/me/club-consents/:id/revocation',
    summary: 'Leave a club. It loses the name and contacts, and valid vouchers are cancelled',
    access: clubPermissions.use,
    params: idParams,
    handle: (context, { params }) =>
      atOperator(context, async (operator) => {
        await lockHolder(operator, context.actor.personId);
        const own = and(consentsOf(operator, context.actor), eq(clubConsents.id, params.id));
        found((await operator.db.select({ id: clubConsents.id }).from(clubConsents).where(own))[0]);
        await revoke(operator, own);
      }),
  }),
];

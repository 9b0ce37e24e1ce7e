import { and, eq, gte, isNotNull, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { findPerson } from '../../identity/server/index.ts';
import { clubPermissions, offersQuery, ownClubsShape, ownOfferShape } from '../schemas.ts';
import { consentsOf, hasOperator, isEmployed, offeredTo, standing } from './audience.ts';
import { itsClub, pageOfOffers } from './offers.ts';
import { remainingOf, stateOf, statusOf } from './standing.ts';
import { clubConsents, clubOffers, clubs } from './tables.ts';
import { vouchersHeld } from './vouchers.ts';

type OwnClubs = z.output<typeof ownClubsShape>;

function onShow(operator: Context, customerId: string): SQL | undefined {
  const today = dayOf(operator.now);
  const { active, startsOn, endsOn } = clubOffers;
  return and(
    offeredTo(operator, customerId),
    eq(active, true),
    lte(startsOn, today),
    or(isNull(endsOn), gte(endsOn, today)),
  );
}

async function placesFor(operator: Context, customerId: string): Promise<OwnClubs['places']> {
  const { foldedPlace, city, state } = clubOffers;
  return operator.db
    .select({ key: sql<string>`${foldedPlace}`, name: sql<string>`max(${city} || '/' || ${state})` })
    .from(clubOffers)
    .innerJoin(clubs, itsClub(operator))
    .where(ofCustomer(operator, clubOffers, onShow(operator, customerId), isNotNull(foldedPlace)))
    .groupBy(foldedPlace)
    .orderBy(foldedPlace);
}

async function ownClubs(context: ActorContext): Promise<OwnClubs> {
  const { actor } = context;
  const { email, cellPhone } = found(await findPerson(context, actor.personId));
  const contacts = { email, cellPhone };
  if (!(await hasOperator(context))) return { contacts, places: [], clubs: [] };
  const employed = await isEmployed(context, actor.personId);

  return atOperator(context, async (operator) => {
    const isOffered = employed ? offeredTo(operator, actor.customerId) : sql`false`;
    const rows = await operator.db
      .selectDistinctOn([clubs.foldedName], { club: clubs, consent: clubConsents, offered: sql<boolean>`${isOffered}` })
      .from(clubs)
      .leftJoin(clubConsents, and(consentsOf(operator, actor), eq(clubConsents.clubId, clubs.id), standing))
      .where(ofCustomer(operator, clubs, or(isOffered, isNotNull(clubConsents.id))))
      .orderBy(clubs.foldedName);
    return {
      contacts,
      places: employed ? await placesFor(operator, actor.customerId) : [],
      clubs: rows.map(({ club, consent, offered }) => ({
        ...club,
        offered,
        url: consent && offered ? club.url : null,
        consent: consent && { ...consent, givenAt: consent.givenAt.toISOString() },
      })),
    };
  });
}

export const catalogueRoutes = [
  route({
    method: 'GET',
    path: '/me/clubs',
    summary: "The clubs offered to the caller, the caller's consents, and the cities that have offers",
    access: clubPermissions.use,
    response: ownClubsShape,
    handle: (context) => ownClubs(context),
  }),
  route({
    method: 'GET',
    path: '/me/club-offers',
    summary: "Today's offers, by category and city. Their links and coupons come only with a voucher",
    access: clubPermissions.use,
    query: offersQuery,
    response: pageOf(ownOfferShape),
    async handle(context, { query }) {
      const { actor } = context;
      if (!(await hasOperator(context)) || !(await isEmployed(context, actor.personId))) return wholePage([]);
      const today = dayOf(context.now);
      return atOperator(context, async (operator) => {
        const page = await pageOfOffers(operator, query, onShow(operator, actor.customerId));
        const vouchers = await vouchersHeld(
          operator,
          actor,
          page.items.map(({ id }) => id),
        );
        return mapPage(page, (offer) => {
          const own = vouchers.filter(({ offerId }) => offerId === offer.id);
          const held = own.some((voucher) => stateOf(voucher, today) === 'valid');
          const status = statusOf(offer, today);
          const redeem = held || (status === 'open' && own.length < offer.personLimit);
          return { ...offer, status, held, remaining: remainingOf(offer), can: { redeem } };
        });
      });
    },
  }),
];

import { and, eq, isNull, or, type SQL } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId, equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Page } from '../../../platform/shared/paging.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { fold } from '../../../rules/names.ts';
import { refuse } from '../locales/server.ts';
import {
  clubPermissions,
  createdShape,
  type OfferInput,
  type OffersQuery,
  offerInput,
  offerShape,
  offersQuery,
} from '../schemas.ts';
import { lockClub } from './clubs.ts';
import { type Offer, statusOf } from './standing.ts';
import { clubOffers, clubs } from './tables.ts';

export async function lockOffer(operator: Context, id: string): Promise<Offer> {
  return found(
    (
      await operator.db
        .select()
        .from(clubOffers)
        .where(byId(operator, clubOffers, id))
        .for('no key update')
    )[0],
  );
}

export const itsClub = (operator: Context): SQL => ofCustomer(operator, clubs, eq(clubs.id, clubOffers.clubId));

/** Newest first. */
export async function pageOfOffers(
  operator: Context,
  query: OffersQuery,
  reach?: SQL,
): Promise<Page<Offer & { clubName: string }>> {
  const { clubId, category, foldedPlace, foldedWords } = clubOffers;
  const matches = and(
    equalsIfGiven(clubId, query.clubId),
    equalsIfGiven(category, query.category),
    query.place ? or(isNull(foldedPlace), eq(foldedPlace, query.place)) : undefined,
    query.search ? hasWords(foldedWords, query.search) : undefined,
  );
  const page = await readPage(operator, query, [[clubOffers.id, 'desc']], ({ cursor, after }) =>
    operator.db
      .select({ cursor, offer: clubOffers, clubName: clubs.name })
      .from(clubOffers)
      .innerJoin(clubs, itsClub(operator))
      .where(ofCustomer(operator, clubOffers, reach, matches, after))
      .$dynamic(),
  );
  return mapPage(page, ({ offer, clubName }) => ({ ...offer, clubName }));
}

const foldedOf = ({
  title,
  partnerName,
  description,
  city,
  state,
}: OfferInput): Pick<Offer, 'foldedWords' | 'foldedPlace'> => ({
  foldedWords: fold([title, partnerName, description, city].join(' ')),
  foldedPlace: city && fold(`${city} ${state}`),
});

export async function addOffer(context: ActorContext, input: OfferInput): Promise<{ id: string }> {
  await lockClub(context, input.clubId);
  const id = newId();
  await context.db
    .insert(clubOffers)
    .values({ ...input, ...foldedOf(input), customerId: context.customerId, id, createdAt: context.now });
  await audit(context, { action: 'club-offer.created', subjectId: id, after: input });
  return { id };
}

async function editOffer(context: ActorContext, id: string, input: OfferInput): Promise<void> {
  const before = await lockOffer(context, id);
  const { issuedCount } = before;
  if (input.totalLimit !== null && input.totalLimit < issuedCount) throw refuse('LIMIT_BELOW_ISSUED', { issuedCount });
  if (input.clubId !== before.clubId) {
    if (issuedCount > 0) throw refuse('OFFER_HAS_VOUCHERS');
    await lockClub(context, input.clubId);
  }
  await context.db
    .update(clubOffers)
    .set({ ...input, ...foldedOf(input) })
    .where(byId(context, clubOffers, id));
  await audit(context, { action: 'club-offer.edited', subjectId: id, before, after: input });
}

async function deleteOffer(context: ActorContext, id: string): Promise<void> {
  const { title, issuedCount } = await lockOffer(context, id);
  if (issuedCount > 0) throw refuse('OFFER_HAS_VOUCHERS');
  await context.db.delete(clubOffers).where(byId(context, clubOffers, id));
  await audit(context, { action: 'club-offer.deleted', subjectId: id, before: { title } });
}

export const offerRoutes = [
  route({
    method: 'GET',
    path: '/club-offers',
    summary: "Every club's offers, newest first",
    access: clubPermissions.manage,
    query: offersQuery,
    response: pageOf(offerShape),
    handle: async (context, { query }) =>
      mapPage(await pageOfOffers(context, query), (offer) => ({
        ...offer,
        status: statusOf(offer, dayOf(context.now)),
        can: { delete: offer.issuedCount === 0 },
      })),
  }),
  route({
    method: 'POST',
    path: '/club-offers',
    summary: 'Add an offer to a club',
    access: clubPermissions.manage,
    body: offerInput,
    response: createdShape,
    status: 201,
    handle: (context, { body }) => addOffer(context, body),
  }),
  route({
    method: 'PUT',
    path: '/club-offers/:id',
    summary: 'Change or pause an offer. Vouchers already issued keep their expiry',
    access: clubPermissions.manage,
    params: idParams,
    body: offerInput,
    handle: (context, { params, body }) => editOffer(context, params.id, body),
  }),
  route({
    method: 'DELETE',
    path: '/club-offers/:id',
    summary: 'Delete an offer that has issued no voucher',
    access: clubPermissions.manage,
    params: idParams,
    handle: (context, { params }) => deleteOffer(context, params.id),
  }),
];

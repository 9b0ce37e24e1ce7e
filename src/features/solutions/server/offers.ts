import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { type PartnerSolution, partnerSolutions, solutionNames } from '../catalogue.ts';
import { offerInput, offerParams, offerPlaceShape, solutionPermissions } from '../schemas.ts';
import { solutionOffers } from './tables.ts';

export type Offer = typeof solutionOffers.$inferSelect;

export const readOffers = async (operator: Context): Promise<Offer[]> =>
  operator.db.select().from(solutionOffers).where(ofCustomer(operator, solutionOffers));

export async function saveOffer(
  context: ActorContext,
  solution: PartnerSolution,
  input: z.output<typeof offerInput>,
): Promise<void> {
  const { db, customerId } = context;
  const [before] = await db
    .select()
    .from(solutionOffers)
    .where(ofCustomer(context, solutionOffers, eq(solutionOffers.solution, solution)));
  const [saved] = await db
    .insert(solutionOffers)
    .values({ ...input, customerId, solution })
    .onConflictDoUpdate({ target: [solutionOffers.customerId, solutionOffers.solution], set: input })
    .returning();
  const subjectId = found(saved).id;
  await audit(context, { action: 'solution-offer.edited', subjectId, ...(before && { before }), after: input });
}

export const listOffersRoute = route({
  method: 'GET',
  path: '/solution-offers',
  summary: "The six partners' services, each with its offer, published or not",
  access: solutionPermissions.editOffers,
  response: pageOf(offerPlaceShape),
  async handle(context) {
    const offers = await readOffers(context);
    return wholePage(
      partnerSolutions.map((id) => ({
        id,
        name: solutionNames[id][context.language],
        offer: offers.find(({ solution }) => solution === id) ?? null,
      })),
    );
  },
});

export const saveOfferRoute = route({
  method: 'PUT',
  path: '/solution-offers/:solution',
  summary: "Write a partner's offer. HR sees it only while it is published",
  access: solutionPermissions.editOffers,
  params: offerParams,
  body: offerInput,
  handle: (context, { params, body }) => saveOffer(context, params.solution, body),
});

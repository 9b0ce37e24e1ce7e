import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { clubAudiences, clubs } from '../../club/server/tables.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { codesOfModule, isModule, type SolutionId, solutionIds, solutionNames } from '../catalogue.ts';
import { solutionPermissions, solutionShape } from '../schemas.ts';
import { readOffers } from './offers.ts';
import { solutionRequests } from './tables.ts';

export type Solution = z.input<typeof solutionShape>;

/** The access code alone gives workers nothing: a club has to be offered to the customer too. */
async function isOfferedAClub(operator: Context, customerId: string): Promise<boolean> {
  const offered = await operator.db
    .select({ id: clubs.id })
    .from(clubAudiences)
    .innerJoin(clubs, ofCustomer(operator, clubs, eq(clubs.id, clubAudiences.clubId), eq(clubs.active, true)))
    .where(ofCustomer(operator, clubAudiences, eq(clubAudiences.audienceCustomerId, customerId)))
    .limit(1);
  return offered.length > 0;
}

export async function listSolutions(context: ActorContext): Promise<Solution[]> {
  const { id: customerId, accessCodes } = await currentCustomer(context);
  const { requesterCustomerId, state, solution } = solutionRequests;
  const { offers, waiting, hasClub } = await atOperator(context, async (operator) => ({
    offers: (await readOffers(operator)).filter(({ published }) => published),
    waiting: await operator.db
      .select({ solution })
      .from(solutionRequests)
      .where(ofCustomer(operator, solutionRequests, eq(requesterCustomerId, customerId), eq(state, 'open'))),
    hasClub: await isOfferedAClub(operator, customerId),
  }));
  const isIncluded = (id: SolutionId): boolean =>
    isModule(id) && codesOfModule[id].every((code) => accessCodes.includes(code)) && (id !== 'club' || hasClub);

  function standingOf(id: SolutionId, hasOffer: boolean): Solution['standing'] {
    if (isIncluded(id)) return 'included';
    if (waiting.some((request) => request.solution === id)) return 'requested';
    return isModule(id) || hasOffer ? 'available' : 'unavailable';
  }

  return solutionIds.map((id) => {
    const offer = offers.find((one) => one.solution === id) ?? null;
    const standing = standingOf(id, offer !== null);
    const request = standing === 'available' && may(context.actor, solutionPermissions.ask);
    return { id, name: offer?.title ?? solutionNames[id][context.language], standing, offer, can: { request } };
  });
}

export const listSolutionsRoute = route({
  method: 'GET',
  path: '/solutions',
  summary: "The catalogue: six modules and six partners' services, as they stand for this customer",
  access: solutionPermissions.view,
  response: pageOf(solutionShape),
  handle: async (context) => wholePage(await listSolutions(context)),
});

import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { fill, type Text } from '../../../rules/language.ts';
import { companies } from '../../companies/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { contractsInScope, notEnded } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { faults, refuse } from '../locales/server.ts';
import { candidateShape, candidatesQuery, cardPermissions, type Link, linksInput } from '../schemas.ts';
import {
  type Card,
  findCards,
  holderLeft,
  isInUse,
  lockCard,
  lockCards,
  matchesHolder,
  requireCard,
  serialOf,
} from './cards.ts';
import { changeCards } from './history.ts';
import { allows } from './moves.ts';
import { listed } from './problems.ts';
import { cards } from './tables.ts';

function selectWorkers(context: ActorContext, ...conditions: (SQL | undefined)[]) {
  const { id, companyId, workerId: personId, registration, terminationDate } = contracts;
  return context.db
    .select({
      id,
      companyId,
      personId,
      registration,
      terminationDate,
      name: people.name,
      companyName: companies.name,
      cardId: cards.id,
    })
    .from(contracts)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, personId)))
    .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, companyId)))
    .leftJoin(cards, ofCustomer(context, cards, eq(cards.contractId, id), isInUse))
    .where(and(contractsInScope(context.actor), ...conditions));
}

/** The company's current workers who have no card. */
export function candidatesOf(context: ActorContext, companyId: string, search?: string) {
  const eligible = [eq(contracts.companyId, companyId), notEnded(dayOf(context.now)), isNull(cards.id)];
  return selectWorkers(context, ...eligible, matchesHolder(search)).orderBy(people.foldedName, contracts.id);
}

/** All or none. */
export async function linkCards(context: ActorContext, links: readonly Link[]): Promise<void> {
  await lockCards(context);
  const cardOf = await findCards(
    context,
    links.map(({ cardId }) => cardId),
  );
  const reached = await selectWorkers(
    context,
    anyOf(
      contracts.id,
      links.map(({ contractId }) => contractId),
    ),
  );
  const workers = new Map(reached.map((worker) => [worker.id, worker]));

  const problems: Text[] = [];
  const taken = new Set<string>();
  const linked = links.map(({ cardId, contractId, lastFour }): Card => {
    const [card, worker] = [cardOf(cardId), found(workers.get(contractId))];
    const fault =
      (taken.has(cardId) && faults.repeated) ||
      (!allows.link(card) && faults.notInStock) ||
      (card.companyId !== worker.companyId && faults.otherCompany) ||
      ((worker.cardId !== null || taken.has(contractId)) && faults.hasCard) ||
      (holderLeft(context, worker) && faults.hasLeft);
    if (fault) problems.push(fill(fault, { ...serialOf(card), name: worker.name }));
    taken.add(cardId).add(contractId);
    return { ...card, contractId, lastFour, personId: worker.personId };
  });
  if (problems.length > 0) throw refuse('LINKS_REFUSED', listed(problems));
  await changeCards(context, 'linked', linked);
}

async function unlinkCard(context: ActorContext, id: string): Promise<void> {
  const card = await lockCard(context, id);
  requireCard(card, allows.unlink(card));
  await changeCards(context, 'unlinked', [{ ...card, contractId: null, lastFour: null }]);
}

export const linkRoutes = [
  route({
    method: 'GET',
    path: '/card-candidates',
    summary: "The first few of a company's current workers who have no card: name, registration and company only",
    access: cardPermissions.manage,
    query: candidatesQuery,
    response: pageOf(candidateShape),
    handle: async (context, { query }) =>
      wholePage(await candidatesOf(context, query.companyId, query.search).limit(20)),
  }),
  route({
    method: 'POST',
    path: '/card-links',
    summary: 'Link cards in stock to workers of their company, all or none',
    access: cardPermissions.manage,
    body: linksInput,
    handle: (context, { body }) => linkCards(context, body.links),
  }),
  route({
    method: 'DELETE',
    path: '/cards/:id/link',
    summary: 'Put back in stock a card that was linked by mistake and has never held money',
    access: cardPermissions.manage,
    params: idParams,
    handle: (context, { params }) => unlinkCard(context, params.id),
  }),
];

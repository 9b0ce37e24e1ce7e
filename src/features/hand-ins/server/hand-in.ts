import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { holdersOf } from '../../access/server/index.ts';
import { companies } from '../../companies/server/tables.ts';
import { documentPermissions } from '../../documents/schemas.ts';
import { documentTypesOf, typeFinder, typeName } from '../../documents/server/index.ts';
import { notify, settleNotifications } from '../../notifications/server/index.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { contractsInScope, notEnded } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { handInLinks } from '../links.ts';
import { handInNotices, refuse } from '../locales/server.ts';
import {
  type Answer,
  answerInput,
  type HandInOptions,
  handInDetailShape,
  handInOptionsShape,
  handInPermissions,
  unaskedInput,
} from '../schemas.ts';
import { setAttachments } from './files.ts';
import { makeMove } from './moves.ts';
import { showHandIn } from './present.ts';
import { type Listed, lockHandIns } from './select-hand-ins.ts';
import { handIns } from './tables.ts';

const mostWaiting = 20;

async function askingManager(context: ActorContext, { row, type }: Listed): Promise<string | undefined> {
  if (type.sensitive || type.partOfRecord || !row.askedById) return undefined;
  const managed = and(byId(context, contracts, row.contractId), eq(contracts.managerId, row.askedById));
  if ((await context.db.$count(contracts, managed)) === 0) return undefined;
  const managers = await holdersOf(context, 'GESTOR', [handInPermissions.review]);
  return managers.find(({ personId }) => personId === row.askedById)?.personId;
}

/** The manager who asked, or else HR. Once a day, since a thousand answers may come together. */
async function tellReviewers(context: ActorContext, listed: Listed): Promise<void> {
  const { row, type, workerName } = listed;
  const manager = await askingManager(context, listed);
  const needed = [
    handInPermissions.review,
    ...(type.sensitive ? [documentPermissions.sensitive] : []),
    ...(type.partOfRecord ? [workerPermissions.view] : []),
  ];
  const reviewers = manager ? [{ personId: manager, companyIds: null }] : await holdersOf(context, 'RH', needed);
  const link = `${handInLinks.list(manager ? 'gestor' : 'rh')}?state=answered`;
  const addressed = reviewers
    .filter(({ personId, companyIds }) => personId !== row.workerId && (companyIds?.includes(row.companyId) ?? true))
    .map(({ personId }) => ({ personId, link, values: { name: workerName } }));
  await notify(context, handInNotices.answered, addressed, `hand-ins-to-review:${dayOf(context.now)}`);
}

export async function answerHandIn(context: ActorContext, id: string, answer: Answer): Promise<void> {
  const listed = found((await lockHandIns(context, [id]))[0]);
  await makeMove(context, [listed], 'answered', answer.message);
  await setAttachments(context, id, answer.attachmentIds);
  await settleNotifications(context, handInLinks.own(id));
  await tellReviewers(context, listed);
}

function ownContracts(context: ActorContext): Promise<(HandInOptions['contracts'][number] & { companyId: string })[]> {
  const { id, companyId, registration } = contracts;
  return context.db
    .select({ id, companyId, registration, companyName: companies.name })
    .from(contracts)
    .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, companyId)))
    .where(and(contractsInScope(context.actor), notEnded(dayOf(context.now))))
    .orderBy(id);
}

export async function sendUnasked(context: ActorContext, input: z.output<typeof unaskedInput>): Promise<string> {
  const { actor, db, now, customerId } = context;
  const type = (await typeFinder(context))(input.typeId);
  if (!type.enabled || !type.workerMaySend)
    throw refuse('HAND_IN_ONLY_WHEN_ASKED', { type: typeName(type, context.language) });
  const own = await ownContracts(context);
  if (own.length === 0) throw refuse('HAND_IN_CONTRACT_ENDED');
  if (own.length > 1 && !input.contractId) throw refuse('HAND_IN_CONTRACT_NEEDED');
  const contract = found(own.find(({ id }) => id === (input.contractId ?? id)));
  const waiting = ofCustomer(context, handIns, eq(handIns.workerId, actor.personId), eq(handIns.state, 'answered'));
  if ((await db.$count(handIns, waiting)) >= mostWaiting)
    throw refuse('HAND_IN_TOO_MANY_WAITING', { most: mostWaiting });

  const id = newId();
  await db.insert(handIns).values({
    customerId,
    id,
    contractId: contract.id,
    workerId: actor.personId,
    companyId: contract.companyId,
    typeId: type.id,
    category: 'other',
    state: 'pending',
    version: 0,
    createdAt: now,
    changedAt: now,
  });
  await answerHandIn(context, id, input);
  return id;
}

export const answerRoute = route({
  method: 'POST',
  path: '/hand-ins/:id/answer',
  summary: 'Hand in a document that was asked for or returned, or change its files while it waits for review',
  access: handInPermissions.send,
  params: idParams,
  body: answerInput,
  response: handInDetailShape,
  async handle(context, { params, body }) {
    await answerHandIn(context, params.id, body);
    return showHandIn(context, params.id);
  },
});

export const sendUnaskedRoute = route({
  method: 'POST',
  path: '/me/hand-ins',
  summary: 'Send a document that nobody asked for, of a type that allows it',
  access: handInPermissions.send,
  body: unaskedInput,
  response: handInDetailShape,
  status: 201,
  handle: async (context, { body }) => showHandIn(context, await sendUnasked(context, body)),
});

export const handInOptionsRoute = route({
  method: 'GET',
  path: '/me/hand-in-options',
  summary: 'The types that the caller may send unasked, and their contracts that have not ended',
  access: handInPermissions.send,
  response: handInOptionsShape,
  handle: async (context) => ({
    types: (await documentTypesOf(context))
      .filter(({ enabled, workerMaySend }) => enabled && workerMaySend)
      .map((type) => ({ ...type, name: typeName(type, context.language) })),
    contracts: await ownContracts(context),
  }),
});

import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { CollectionOrder } from '../../../formats/cnab/orders.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { updateMany } from '../../../platform/server/database/bulk.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import {
  findRemittances,
  issueRemittance,
  lockPayingAccount,
  openRemittance,
  type Remittance,
} from '../../banking/server/index.ts';
import { refuse } from '../locales/server.ts';
import { boletoPermissions } from '../schemas.ts';
import { type Boleto, type BoletoKind, boletoKinds, isAdministered, selectBoletos } from './boleto.ts';
import { methodsOf } from './collecting-accounts.ts';
import { generateWaiting } from './generate.ts';
import { titleOf } from './present.ts';
import { boletos } from './tables.ts';

/** Two lines each, and a batch numbers its lines in five digits. */
const mostInAFile = 40_000;

function orderOf(boleto: Boleto): CollectionOrder {
  const { reference, instruction, nextDueDate, dueDate } = boleto;
  return { ...titleOf(boleto), reference, instruction: found(instruction), dueDate: nextDueDate ?? dueDate };
}

async function remitFrom(context: ActorContext, accountId: string, ofKinds: SQL): Promise<Remittance[]> {
  const account = await lockPayingAccount(context, accountId);
  if (!methodsOf(account).includes('boleto')) return [];
  const where = and(eq(boletos.payingAccountId, accountId), isNotNull(boletos.instruction), ofKinds);
  const waiting = (await selectBoletos(context, where, { lock: true })).slice(0, mostInAFile);
  if (waiting.length === 0) return [];
  const remittance = await issueRemittance(context, account, { service: 'collection', orders: waiting.map(orderOf) });
  const sent = waiting.map(({ id, state, dueDate, nextDueDate }) => ({
    ...{ id, instruction: null, dueDate: nextDueDate ?? dueDate, nextDueDate: null },
    state: state === 'awaiting-sending' ? ('awaiting-confirmation' as const) : state,
  }));
  await updateMany(context, boletos, sent);
  return [remittance];
}

/** A file for each account that has something to tell the bank: of one kind, or else of all that are not confidential. */
export async function remitBoletos(context: ActorContext, only?: BoletoKind): Promise<Remittance[]> {
  const ofKinds = only ? eq(boletos.kind, only.id) : isAdministered(context);
  await takeTurn(context, 'collection remittances');
  for (const kind of boletoKinds.in(context.services)) await generateWaiting(context, kind.id);
  const accounts = await context.db
    .selectDistinct({ id: boletos.payingAccountId })
    .from(boletos)
    .where(ofCustomer(context, boletos, isNotNull(boletos.instruction), ofKinds))
    .orderBy(boletos.payingAccountId);
  const made: Remittance[] = [];
  for (const { id } of accounts) made.push(...(await remitFrom(context, found(id), ofKinds)));
  if (made.length === 0) throw refuse('NOTHING_TO_REMIT');
  return made;
}

export const remitRoute = route({
  method: 'POST',
  path: '/collection/remittances',
  summary: 'Make the files that register boletos, write them off or move their due dates; an instruction goes once',
  access: boletoPermissions.manage,
  response: z.object({ items: z.array(z.object({ id: z.uuid(), fileName: z.string(), orders: z.int() })) }),
  status: 201,
  handle: async (context) => ({ items: await remitBoletos(context) }),
});

export const downloadRemittanceRoute = route({
  method: 'GET',
  path: '/collection/remittances/:id/file',
  summary: 'A collection remittance, the same bytes every time',
  access: boletoPermissions.manage,
  params: idParams,
  response: 'file',
  async handle(context, { params }) {
    const { id } = found((await findRemittances(context, [params.id])).find(({ service }) => service === 'collection'));
    const { name, bytes } = await openRemittance(context, id);
    return { name, contentType: contentTypes.binary, body: bytes };
  },
});

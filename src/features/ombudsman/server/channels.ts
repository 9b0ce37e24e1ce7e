import { type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import { type ActorContext, type Context, inBackground } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { publicRoute, route } from '../../../platform/server/http/route.ts';
import type { Services } from '../../../platform/server/services.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { companies } from '../../companies/server/tables.ts';
import { inCustomerOrHeir } from '../../customers/server/index.ts';
import { contractsInScope } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { channelInput, channelShape, ombudsmanPermissions } from '../schemas.ts';
import { activeHandlers, reaches } from './readers.ts';

export type Channel = z.input<typeof channelShape>;

const keyOf = (...ids: string[]): string => Buffer.from(ids.join('').replaceAll('-', ''), 'hex').toString('base64url');

function idsOf(key: string): { customerId: string; companyId: string } {
  if (!/^[\w-]{43}$/.test(key)) throw refuse('OMBUDSMAN_CHANNEL_NOT_FOUND');
  const digits = Buffer.from(key, 'base64url').toString('hex');
  const idAt = (start: number): string =>
    digits.slice(start, start + 32).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  return { customerId: idAt(0), companyId: idAt(32) };
}

export async function readChannels(context: Context, where: SQL): Promise<Channel[]> {
  const rows = await context.db.select().from(companies).where(where).orderBy(companies.foldedName);
  const handlers = rows.length > 0 ? await activeHandlers(context) : [];
  return rows.map(({ id, name, tradeName }) => ({
    companyId: id,
    companyName: tradeName ?? name,
    channel: keyOf(context.customerId, id),
    handlers: handlers.filter((one) => reaches(one, id)).map((one) => ({ id: one.personId, name: one.name })),
  }));
}

/** Former employers included. */
export function ownChannels(context: ActorContext): Promise<Channel[]> {
  const employers = sql`select ${contracts.companyId} from ${contracts} where ${contractsInScope(context.actor)}`;
  return readChannels(context, ofCustomer(context, companies, sql`${companies.id} in (${employers})`));
}

/** The work gets a context with no actor, address, browser or language, so it has none to store by mistake. */
export function atChannel<Result>(
  services: Services,
  key: string,
  work: (context: Context, channel: Channel) => Promise<Result>,
): Promise<Result> {
  const { customerId, companyId } = idsOf(key);
  return inCustomerOrHeir(inBackground(services), customerId, async (context) => {
    const [channel] = await readChannels(context, byId(context, companies, companyId));
    if (!channel) throw refuse('OMBUDSMAN_CHANNEL_NOT_FOUND');
    return work(context, channel);
  });
}

export const ownChannelsRoute = route({
  method: 'GET',
  path: '/me/ombudsman-channels',
  summary: "The ombudsman channel of each of the worker's employers, with who reads it",
  access: ombudsmanPermissions.report,
  response: pageOf(channelShape),
  handle: async (context) => wholePage(await ownChannels(context)),
});

export const channelLookupRoute = publicRoute({
  method: 'POST',
  path: '/ombudsman-channels/lookup',
  summary: "A company's ombudsman channel and who reads it, for whoever has its key",
  body: channelInput,
  response: channelShape,
  handle: async ({ services }, { body }) => atChannel(services, body.channel, async (_context, channel) => channel),
});

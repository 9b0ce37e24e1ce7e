import { desc, eq, isNotNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { findAssociation } from '../../association/server/index.ts';
import { findRemittances, openRemittance } from '../../banking/server/index.ts';
import { remittances } from '../../banking/server/tables.ts';
import { openStates } from '../../boletos/schemas.ts';
import { remitBoletos } from '../../boletos/server/index.ts';
import { boletos } from '../../boletos/server/tables.ts';
import { loanCollectionShape, servicingPermissions } from '../schemas.ts';
import { loanBoletos } from './boleto-kind.ts';

// The association deals with its own bank, since a remittance or a return names the payers.

/** Keeps the actor to the association's own company, and so to its accounts. */
export async function atItsBank(association: ActorContext): Promise<ActorContext> {
  const entity = await findAssociation(association);
  const companyIds = entity ? [entity.companyId] : [];
  return { ...association, actor: { ...association.actor, scope: { kind: 'companies', companyIds } } };
}

export const showCollectionRoute = route({
  method: 'GET',
  path: '/loan-collection',
  summary: "How many of the members' boletos are open or wait for a remittance, and the latest remittances",
  access: servicingPermissions.settle,
  response: loanCollectionShape,
  async handle(context) {
    const count = async (where: SQL): Promise<number> =>
      context.db.$count(boletos, ofCustomer(context, boletos, eq(boletos.kind, loanBoletos.id), where));
    const { id, fileName, orders, createdAt, service, reserved } = remittances;
    const latest = await context.db
      .select({ id, fileName, orders, createdAt })
      .from(remittances)
      .where(ofCustomer(context, remittances, eq(service, 'collection'), eq(reserved, true)))
      .orderBy(desc(id))
      .limit(5);
    return {
      toSend: await count(isNotNull(boletos.instruction)),
      open: await count(anyOf(boletos.state, openStates)),
      remittances: latest.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })),
    };
  },
});

export const remitRoute = route({
  method: 'POST',
  path: '/loan-collection/remittances',
  summary: "Make the files that register the members' boletos, or write them off; an instruction goes once",
  access: servicingPermissions.settle,
  response: z.object({ items: z.array(z.object({ id: z.uuid(), fileName: z.string(), orders: z.int() })) }),
  status: 201,
  handle: async (context) => ({ items: await remitBoletos(await atItsBank(context), loanBoletos) }),
});

export const downloadRemittanceRoute = route({
  method: 'GET',
  path: '/loan-collection/remittances/:id/file',
  summary: "One of the association's collection remittances, the same bytes every time",
  access: servicingPermissions.settle,
  params: idParams,
  response: 'file',
  async handle(context, { params }) {
    const own = await atItsBank(context);
    const { id } = found((await findRemittances(own, [params.id])).find(({ service }) => service === 'collection'));
    const { name, bytes } = await openRemittance(own, id);
    return { name, contentType: contentTypes.binary, body: bytes };
  },
});

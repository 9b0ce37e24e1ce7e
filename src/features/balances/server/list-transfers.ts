import { and, or } from 'drizzle-orm';
import { z } from 'zod';
import { inScope, may } from '../../../platform/server/actor.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import { textField } from '../../../platform/shared/fields.ts';
import { pageOf, pageQuery, wholePage } from '../../../platform/shared/paging.ts';
import { fold } from '../../../rules/names.ts';
import { balancePermissions, transferEndShape, transferShape } from '../schemas.ts';
import { accountOfBalance, balancesInScope, findBalance, labelOf, readBalance } from './balances.ts';
import { type TransferPlace, transferPlaces } from './slots.ts';
import { transfers } from './tables.ts';

export const balancePlace: TransferPlace = {
  kind: 'balance',
  permission: balancePermissions.view,
  async search(context, search = '') {
    const typed = fold(search).split(' ');
    return (await balancesInScope(context))
      .map((balance) => ({ ...balance, name: labelOf(balance) }))
      .filter(({ name }) => typed.every((word) => fold(name).includes(word)))
      .slice(0, 20);
  },
  async open(context, id) {
    const balance = await findBalance(context, id);
    return { ...balance, name: labelOf(balance), accountId: (await accountOfBalance(context, balance)).id };
  },
  destination: async (context, id) => ({
    id,
    accountId: (await accountOfBalance(context, await readBalance(context, id))).id,
  }),
};

function present(row: typeof transfers.$inferSelect): z.output<typeof transferShape> {
  const ifHeld = row.settledAt ? 'settled' : 'in-transit';
  return {
    ...row,
    state: row.held ? ifHeld : 'done',
    createdAt: row.createdAt.toISOString(),
    settledAt: row.settledAt?.toISOString() ?? null,
  };
}

export const listTransferEndsRoute = route({
  method: 'GET',
  path: '/transfer-ends',
  summary: 'The first few balances and cards that match, for a transfer to start or end at',
  access: balancePermissions.transfer,
  query: z.object({ search: textField(100, 0).optional() }),
  response: pageOf(transferEndShape),
  async handle(context, { query }) {
    const ends: z.output<typeof transferEndShape>[] = [];
    for (const place of transferPlaces.in(context.services).filter(({ permission }) => may(context.actor, permission)))
      for (const end of await place.search(context, query.search)) ends.push({ ...end, kind: place.kind });
    return wholePage(ends);
  },
});

export const listTransfersRoute = route({
  method: 'GET',
  path: '/transfers',
  summary: 'The transfers from or to the companies, newest first',
  access: balancePermissions.view,
  query: pageQuery,
  response: pageOf(transferShape),
  async handle(context, { query }) {
    const { customerId, fromCompanyId, toCompanyId } = transfers;
    const reach = or(
      ...[fromCompanyId, toCompanyId].map((companyId) => inScope(context.actor, { customerId, companyId })),
    );
    const page = await readPage(context, query, [[transfers.id, 'desc']], ({ cursor, after }) =>
      context.db.select({ cursor, row: transfers }).from(transfers).where(and(reach, after)).$dynamic(),
    );
    return mapPage(page, ({ row }) => present(row));
  },
});

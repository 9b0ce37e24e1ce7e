import { and, eq, gt, isNotNull, isNull, lt, lte, type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, type Order, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { customerAccounts } from '../../customer-accounts/server/tables.ts';
import {
  type AddendumState,
  addendaQuery,
  addendumShape,
  adjustmentShape,
  adjustmentsQuery,
  type ContractState,
  contractShape,
  contractSummaryShape,
  contractsQuery,
  serviceContractPermissions,
} from '../schemas.ts';
import { endsFrom } from './contracts.ts';
import {
  itsAccount,
  placed,
  presentAddendum,
  presentAdjustment,
  presentSummary,
  showContract,
  viewingOf,
  withHistories,
} from './present.ts';
import { contractAddenda, contractAdjustments, serviceContracts } from './tables.ts';

const access = serviceContractPermissions.view;
const { startsOn, endsOn, nextAdjustmentOn } = serviceContracts;

function ofAccounts({
  search,
  accountId,
}: {
  search?: string | undefined;
  accountId?: string | undefined;
}): SQL | undefined {
  const words = search && hasWords(customerAccounts.foldedWords, search);
  const matches = /^\d{1,9}$/.test(search ?? '') ? eq(serviceContracts.number, Number(search)) : words;
  return and(matches || undefined, equalsIfGiven(serviceContracts.accountId, accountId));
}

const itsContract = (table: { customerId: AnyPgColumn; serviceContractId: AnyPgColumn }): SQL | undefined =>
  and(eq(serviceContracts.customerId, table.customerId), eq(serviceContracts.id, table.serviceContractId));

const isAdjustmentDue = (today: string): SQL => sql`(${nextAdjustmentOn} <= least(${today}::date, ${endsOn})) is true`;

const contractsIn = (today: string): Record<ContractState, SQL | undefined> => ({
  scheduled: gt(startsOn, today),
  'in-force': and(lte(startsOn, today), endsFrom(today)),
  ended: lt(endsOn, today),
});

const addendaIn = (today: string): Record<AddendumState, SQL | undefined> => ({
  scheduled: and(isNull(contractAddenda.cancelledAt), gt(contractAddenda.effectiveOn, today)),
  'in-effect': and(isNull(contractAddenda.cancelledAt), lte(contractAddenda.effectiveOn, today)),
  cancelled: isNotNull(contractAddenda.cancelledAt),
});

export const adjustmentsDue: WaitingCount = {
  id: 'adjustmentsDue',
  permission: serviceContractPermissions.adjust,
  count: (context) =>
    context.db.$count(serviceContracts, ofCustomer(context, serviceContracts, isAdjustmentDue(dayOf(context.now)))),
};

export const listContractsRoute = route({
  method: 'GET',
  path: '/service-contracts',
  summary: "Customers' contracts, newest first",
  access,
  query: contractsQuery,
  response: pageOf(contractSummaryShape),
  async handle(context, { query }) {
    const viewing = await viewingOf(context);
    const { state, adjustmentDue } = query;
    const due = adjustmentDue === undefined ? undefined : sql`(${isAdjustmentDue(viewing.today)}) = ${adjustmentDue}`;
    const filters = [ofAccounts(query), state && contractsIn(viewing.today)[state], due];
    const page = await readPage(context, query, [[serviceContracts.number, 'desc']], ({ cursor, after }) =>
      context.db
        .select({ ...placed, cursor })
        .from(serviceContracts)
        .innerJoin(customerAccounts, itsAccount)
        .where(ofCustomer(context, serviceContracts, ...filters, after))
        .$dynamic(),
    );
    return { ...page, items: (await withHistories(context, page.items)).map((row) => presentSummary(viewing, row)) };
  },
});

export const showContractRoute = route({
  method: 'GET',
  path: '/service-contracts/:id',
  summary: "A customer's contract, with today's terms, its addenda and its adjustments",
  access,
  params: idParams,
  response: contractShape,
  handle: (context, { params }) => showContract(context, params.id),
});

export const listAddendaRoute = route({
  method: 'GET',
  path: '/service-contract-addenda',
  summary: "Every contract's addenda, the latest to take effect first",
  access,
  query: addendaQuery,
  response: pageOf(addendumShape),
  async handle(context, { query }) {
    const viewing = await viewingOf(context);
    const filters = [ofAccounts(query), query.state && addendaIn(viewing.today)[query.state]];
    const order: Order = [
      [contractAddenda.effectiveOn, 'desc'],
      [contractAddenda.id, 'desc'],
    ];
    const page = await readPage(context, query, order, ({ cursor, after }) =>
      context.db
        .select({ ...placed, addendum: contractAddenda, cursor })
        .from(contractAddenda)
        .innerJoin(serviceContracts, itsContract(contractAddenda))
        .innerJoin(customerAccounts, itsAccount)
        .where(ofCustomer(context, contractAddenda, ...filters, after))
        .$dynamic(),
    );
    return mapPage(page, ({ addendum, ...where }) => presentAddendum(viewing, where, addendum));
  },
});

export const listAdjustmentsRoute = route({
  method: 'GET',
  path: '/service-contract-adjustments',
  summary: "Every contract's yearly adjustments, with the values that each used, newest first",
  access,
  query: adjustmentsQuery,
  response: pageOf(adjustmentShape),
  async handle(context, { query }) {
    const { priceIndex, outcome, dueOn, id } = contractAdjustments;
    const filters = [
      ofAccounts(query),
      equalsIfGiven(priceIndex, query.priceIndex),
      equalsIfGiven(outcome, query.outcome),
    ];
    const order: Order = [
      [dueOn, 'desc'],
      [id, 'desc'],
    ];
    const page = await readPage(context, query, order, ({ cursor, after }) =>
      context.db
        .select({ ...placed, adjustment: contractAdjustments, cursor })
        .from(contractAdjustments)
        .innerJoin(serviceContracts, itsContract(contractAdjustments))
        .innerJoin(customerAccounts, itsAccount)
        .where(ofCustomer(context, contractAdjustments, ...filters, after))
        .$dynamic(),
    );
    return mapPage(page, ({ adjustment, ...where }) => presentAdjustment(where, adjustment));
  },
});

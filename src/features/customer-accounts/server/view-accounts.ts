import { and, eq, notInArray, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { parseTaxId } from '../../../rules/identity.ts';
import { inDirectory } from '../../customers/server/index.ts';
import { customers } from '../../customers/server/tables.ts';
import { ownReseller } from '../../resellers/server/index.ts';
import { resellers } from '../../resellers/server/tables.ts';
import {
  type AccountState,
  accountFiguresShape,
  accountPermissions,
  accountShape,
  accountSummaryShape,
  accountsQuery,
  unmanagedShape,
} from '../schemas.ts';
import { accountsInScope, findAccount } from './accounts.ts';
import { present, summaryOf } from './present.ts';
import { customerAccounts } from './tables.ts';
import { endsSoon } from './trials.ts';

export const hasAccounts = async (context: Context): Promise<boolean> =>
  (
    await context.db
      .select({ id: customerAccounts.id })
      .from(customerAccounts)
      .where(ofCustomer(context, customerAccounts))
      .limit(1)
  ).length > 0;

export const listAccountsRoute = route({
  method: 'GET',
  path: '/customer-accounts',
  summary: 'Managed customers, by name. A reseller gets its own',
  access: accountPermissions.view,
  query: accountsQuery,
  response: pageOf(accountSummaryShape),
  async handle(context, { query }) {
    const { search } = query;
    const wanted = and(
      accountsInScope(context),
      equalsIfGiven(customerAccounts.state, query.state),
      equalsIfGiven(customerAccounts.resellerId, query.resellerId),
      query.endingSoon ? endsSoon(context.now) : undefined,
      search ? hasWords(customerAccounts.foldedWords, parseTaxId(search) ?? search) : undefined,
    );
    const page = await readPage(
      context,
      query,
      [
        [customerAccounts.foldedName, 'asc'],
        [customerAccounts.id, 'asc'],
      ],
      ({ cursor, after }) =>
        context.db
          .select({ cursor, account: customerAccounts, reseller: { id: resellers.id, name: resellers.name } })
          .from(customerAccounts)
          .leftJoin(resellers, ofCustomer(context, resellers, eq(resellers.id, customerAccounts.resellerId)))
          .where(and(wanted, after))
          .$dynamic(),
    );
    return mapPage(page, ({ account, reseller }) => summaryOf(account, reseller));
  },
});

export const showAccountRoute = route({
  method: 'GET',
  path: '/customer-accounts/:id',
  summary: 'A managed customer: its billing details, modules and state, and nothing of its workers',
  access: accountPermissions.view,
  params: idParams,
  response: accountShape,
  handle: async (context, { params }) => present(context, await findAccount(context, params.id)),
});

const counting = (condition: SQL | undefined): SQL<number> => sql<number>`(count(*) filter (where ${condition}))::int`;
const inState = (state: AccountState): SQL<number> => counting(eq(customerAccounts.state, state));

export const accountFiguresRoute = route({
  method: 'GET',
  path: '/customer-account-figures',
  summary: "How many of the caller's customers are in each state",
  access: accountPermissions.view,
  response: accountFiguresShape,
  async handle(context) {
    const [counts] = await context.db
      .select({
        trial: inState('trial'),
        active: inState('active'),
        suspended: inState('suspended'),
        endingSoon: counting(endsSoon(context.now)),
      })
      .from(customerAccounts)
      .where(accountsInScope(context));
    return { ...found(counts), reseller: await ownReseller(context) };
  },
});

export const listUnmanagedRoute = route({
  method: 'GET',
  path: '/unmanaged-customers',
  summary: 'Customers with no account, which have every module and no billing',
  access: accountPermissions.adopt,
  query: pageQuery,
  response: pageOf(unmanagedShape),
  handle(context, { query }) {
    const { db } = context;
    const managed = db
      .select({ id: customerAccounts.managedCustomerId })
      .from(customerAccounts)
      .where(ofCustomer(context, customerAccounts));
    return inDirectory(db, () =>
      readPage(
        context,
        query,
        [
          [customers.foldedName, 'asc'],
          [customers.id, 'asc'],
        ],
        ({ cursor, after }) =>
          db
            .select({ cursor, id: customers.id, name: customers.name, operator: customers.operator })
            .from(customers)
            .where(and(notInArray(customers.id, managed), after))
            .$dynamic(),
      ),
    );
  },
});

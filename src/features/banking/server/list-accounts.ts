import { and, isNotNull } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { companies } from '../../companies/server/tables.ts';
import { bankingPermissions, payingAccountShape, payingAccountsQuery } from '../schemas.ts';
import { accountColumns, accountsInScope, findPayingAccount, itsCompany, type PayingAccount } from './find-account.ts';
import { ourNumbersLeft } from './our-numbers.ts';
import { payingAccounts } from './tables.ts';

export function presentAccount({ actor }: ActorContext, account: PayingAccount): z.input<typeof payingAccountShape> {
  const can = { edit: may(actor, bankingPermissions.manageAccounts) };
  return { ...account, ourNumbersLeft: ourNumbersLeft(account), can };
}

export const listAccountsRoute = route({
  method: 'GET',
  path: '/paying-accounts',
  summary: "The companies' bank accounts, oldest first",
  access: bankingPermissions.viewAccounts,
  query: payingAccountsQuery,
  response: pageOf(payingAccountShape),
  async handle(context, { query }) {
    const filters = and(
      equalsIfGiven(payingAccounts.companyId, query.companyId),
      equalsIfGiven(payingAccounts.active, query.active),
      query.collecting ? isNotNull(payingAccounts.wallet) : undefined,
    );
    const page = await readPage(context, query, [[payingAccounts.id, 'asc']], ({ cursor, after }) =>
      context.db
        .select({ cursor, ...accountColumns })
        .from(payingAccounts)
        .innerJoin(companies, itsCompany)
        .where(and(accountsInScope(context), filters, after))
        .$dynamic(),
    );
    return mapPage(page, (account) => presentAccount(context, account));
  },
});

export const showAccountRoute = route({
  method: 'GET',
  path: '/paying-accounts/:id',
  summary: 'One paying account',
  access: bankingPermissions.viewAccounts,
  params: idParams,
  response: payingAccountShape,
  handle: async (context, { params }) => presentAccount(context, await findPayingAccount(context, params.id)),
});

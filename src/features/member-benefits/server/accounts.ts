import { type AnyColumn, eq, inArray, isNull, type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { atAssociationOr, ownMembership, ownMemberships } from '../../association/server/index.ts';
import { memberships } from '../../association/server/tables.ts';
import { statementLineShape, statementQuery } from '../../ledger/schemas.ts';
import { type LedgerAccount, statementOf } from '../../ledger/server/index.ts';
import { ledgerAccounts } from '../../ledger/server/tables.ts';
import { benefitPermissions } from '../permissions.ts';
import { accountShape, cashbackFiguresShape, ownCashbackShape, searchQuery } from '../schemas.ts';
import { waitingOfKind } from './requests.ts';
import { cashbackEarnings, memberRequests } from './tables.ts';
import { walletKind, walletOf } from './wallet.ts';

const wallets = (association: Context, ...conditions: (SQL | undefined)[]): SQL =>
  ofCustomer(association, ledgerAccounts, eq(ledgerAccounts.kind, walletKind), ...conditions);

const total = (column: AnyColumn): SQL<number> => sql`coalesce(sum(${column}), 0)`.mapWith(Number);

async function figuresOf(context: Context): Promise<z.output<typeof cashbackFiguresShape>> {
  const { db } = context;
  const [earned] = await db
    .select({ sum: total(cashbackEarnings.amount) })
    .from(cashbackEarnings)
    .where(ofCustomer(context, cashbackEarnings, isNull(cashbackEarnings.reversalReason)));
  const [held] = await db
    .select({ sum: total(ledgerAccounts.balance) })
    .from(ledgerAccounts)
    .where(wallets(context));
  const [asked] = await db
    .select({ sum: total(memberRequests.cashback) })
    .from(memberRequests)
    .where(waitingOfKind(context, 'payout'));
  return { earned: earned?.sum ?? 0, balances: held?.sum ?? 0, payoutsWaiting: asked?.sum ?? 0 };
}

function ownedByNamed(context: Context, search: string): SQL {
  const named = ofCustomer(context, memberships, hasWords(memberships.foldedName, search));
  return inArray(
    ledgerAccounts.ownerId,
    context.db.select({ id: memberships.personId }).from(memberships).where(named),
  );
}

/** Reached through the caller's memberships, so that it follows whatever becomes of those. */
export async function ownWallet(context: ActorContext): Promise<LedgerAccount | undefined> {
  const [member] = await ownMemberships(context);
  return member && atAssociationOr(context, undefined, (association) => walletOf(association, member.personId));
}

export const accountRoutes = [
  route({
    method: 'GET',
    path: '/cashback-figures',
    summary: "All that was earned, what stands in members' balances, and what waits to be paid out",
    access: benefitPermissions.cashback,
    response: cashbackFiguresShape,
    handle: (context) => figuresOf(context),
  }),
  route({
    method: 'GET',
    path: '/cashback-accounts',
    summary: "Members' balances, largest first",
    access: benefitPermissions.cashback,
    query: searchQuery,
    response: pageOf(accountShape),
    handle(context, { query }) {
      const { id, name, balance } = ledgerAccounts;
      const matches = query.search ? ownedByNamed(context, query.search) : undefined;
      return readPage(
        context,
        query,
        [
          [balance, 'desc'],
          [id, 'asc'],
        ],
        ({ cursor, after }) =>
          context.db
            .select({ cursor, id, name, balance })
            .from(ledgerAccounts)
            .where(wallets(context, matches, after))
            .$dynamic(),
      );
    },
  }),
  route({
    method: 'GET',
    path: '/cashback-accounts/:id/statement',
    summary: "A member's cashback statement",
    access: benefitPermissions.cashback,
    params: idParams,
    query: statementQuery,
    response: pageOf(statementLineShape),
    async handle(context, { params, query }) {
      const { id } = found(
        (
          await context.db
            .select()
            .from(ledgerAccounts)
            .where(wallets(context, eq(ledgerAccounts.id, params.id)))
        )[0],
      );
      await audit(context, { action: 'cashback.statement-read', subjectId: id });
      return statementOf(context, id, query);
    },
  }),
  route({
    method: 'GET',
    path: '/me/cashback',
    summary: "The caller's cashback balance. A former member keeps it",
    access: benefitPermissions.use,
    response: ownCashbackShape,
    async handle(context) {
      const balance = (await ownWallet(context))?.balance ?? 0;
      return { balance, isMember: (await ownMembership(context))?.state === 'active', can: { payOut: balance > 0 } };
    },
  }),
  route({
    method: 'GET',
    path: '/me/cashback/statement',
    summary: "The caller's cashback statement",
    access: benefitPermissions.use,
    query: statementQuery,
    response: pageOf(statementLineShape),
    async handle(context, { query }) {
      const wallet = await ownWallet(context);
      return atAssociationOr(context, wholePage([]), (association) => statementOf(association, wallet?.id, query));
    },
  }),
];

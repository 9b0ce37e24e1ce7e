import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { route } from '../../../platform/server/http/route.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { groupBy } from '../../../rules/group-by.ts';
import { sum } from '../../../rules/money.ts';
import { moving, type Posting, postMany } from '../../ledger/server/index.ts';
import { refuse } from '../locales/server.ts';
import { balancePermissions, debtPaymentInput, debtShape } from '../schemas.ts';
import { accountOfBalance, type Balance, balancesInScope, findBalance, outsideAccount } from './balances.ts';
import { type Debt, type DebtSource, debts } from './slots.ts';

/** Its `id` starts with its source's kind. */
type OpenDebt = Debt & { source: DebtSource; idAtSource: string };

async function openDebts(context: Context, companyIds: string[]): Promise<OpenDebt[]> {
  const open: OpenDebt[] = [];
  for (const source of debts.in(context.services))
    for (const debt of await source.open(context, companyIds))
      open.push({ ...debt, source, idAtSource: debt.id, id: `${source.kind}:${debt.id}` });
  return open;
}

export async function debtsInScope(context: ActorContext): Promise<OpenDebt[]> {
  const companyIds = (await balancesInScope(context)).map(({ companyId }) => companyId);
  return openDebts(context, companyIds);
}

/** No debt of the company is paid by anyone else until the transaction ends. Call it before locking any ledger account. */
export const holdDebts = (context: Context, companyId: string): Promise<void> =>
  takeTurn(context, `debts ${companyId}`);

export async function stillOwed(context: Context, companyId: string, debtIds: string[]): Promise<OpenDebt[]> {
  const wanted = new Set(debtIds);
  return wanted.size === 0 ? [] : (await openDebts(context, [companyId])).filter(({ id }) => wanted.has(id));
}

export async function requireDebts(context: Context, companyId: string, debtIds: string[]): Promise<OpenDebt[]> {
  const open = await stillOwed(context, companyId, debtIds);
  if (open.length !== new Set(debtIds).size) throw refuse('DEBT_NOT_OPEN');
  return open;
}

/** Read them under `holdDebts`. */
export async function payDebts(context: Context, balance: Balance, open: OpenDebt[]): Promise<void> {
  const from = await accountOfBalance(context, balance);
  const postings: Posting[] = [];
  for (const group of groupBy(open, ({ source }) => source.kind)) {
    const { source } = group[0];
    const to = await outsideAccount(context, source.kind, balance.companyId);
    for (const { id, description, amount } of group)
      postings.push({ key: `debt:${id}`, kind: 'debt-payment', description, entries: moving(amount, from.id, to.id) });
    await source.settle(
      context,
      group.map(({ idAtSource }) => idAtSource),
    );
  }
  await postMany(context, postings);
  const after = { amount: sum(open.map(({ amount }) => amount)) };
  await audit(context, { action: 'balance.debts-paid', subjectId: balance.id, companyId: balance.companyId, after });
}

export const listDebtsRoute = route({
  method: 'GET',
  path: '/debts',
  summary: 'What the companies owe the operator',
  access: balancePermissions.view,
  response: pageOf(debtShape),
  handle: async (context) =>
    wholePage(
      (await debtsInScope(context)).map((debt) => ({ ...debt, description: debt.description[context.language] })),
    ),
});

export const payDebtsRoute = route({
  method: 'POST',
  path: '/debt-payments',
  summary: 'Pay debts from a balance of the company that owes them: all or none, and each once',
  access: balancePermissions.payDebts,
  body: debtPaymentInput,
  async handle(context, { body }) {
    const balance = await findBalance(context, body.balanceId);
    await holdDebts(context, balance.companyId);
    await payDebts(context, balance, await requireDebts(context, balance.companyId, body.debtIds));
  },
});

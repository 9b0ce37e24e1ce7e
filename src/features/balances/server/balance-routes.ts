import type { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { insertNew } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { formatPeriod } from '../../../rules/calendar.ts';
import { fold } from '../../../rules/names.ts';
import {
  type StatementFilter,
  type StatementLine,
  statementFilter,
  statementLineShape,
  statementQuery,
} from '../../ledger/schemas.ts';
import { statementColumns, statementOf } from '../../ledger/server/index.ts';
import { exportFormatField } from '../../reports/schemas.ts';
import { type Dataset, exportDataset } from '../../reports/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import { balanceInput, balancePermissions, balanceShape } from '../schemas.ts';
import { type Balance, balancesInScope, findBalance, labelOf } from './balances.ts';
import { namedBalances } from './tables.ts';

export async function addBalance(
  context: ActorContext,
  { companyId, name }: z.output<typeof balanceInput>,
): Promise<Balance> {
  const general = await findBalance(context, companyId);
  const row = { id: newId(), companyId: general.companyId, name, foldedName: fold(name) };
  const isGeneral = Object.values(words.general).some((taken) => fold(taken) === row.foldedName);
  if (isGeneral || (await insertNew(context, namedBalances, [row])).size === 0) throw refuse('BALANCE_EXISTS');
  await audit(context, { action: 'balance.created', subjectId: row.id, companyId: row.companyId, after: { name } });
  return findBalance(context, row.id);
}

export const listBalancesRoute = route({
  method: 'GET',
  path: '/balances',
  summary: "Each company's general balance, and its named ones",
  access: balancePermissions.view,
  response: pageOf(balanceShape),
  handle: async (context) => wholePage(await balancesInScope(context)),
});

export const addBalanceRoute = route({
  method: 'POST',
  path: '/balances',
  summary: 'Give a company another balance, such as one for benefits',
  access: balancePermissions.create,
  body: balanceInput,
  response: balanceShape,
  status: 201,
  handle: (context, { body }) => addBalance(context, body),
});

export const showBalanceRoute = route({
  method: 'GET',
  path: '/balances/:id',
  summary: 'One balance',
  access: balancePermissions.view,
  params: idParams,
  response: balanceShape,
  handle: (context, { params }) => findBalance(context, params.id),
});

const statement: Dataset<StatementFilter & { id: string }, StatementLine> = {
  id: 'balance-statement',
  title: words.statement,
  permission: balancePermissions.view,
  columns: statementColumns,
  async describe(context, { id, period }) {
    const label = labelOf(await findBalance(context, id));
    return period ? `${label} · ${formatPeriod(period, context.language)}` : label;
  },
  read: async (context, { id, period }, page) =>
    statementOf(context, (await findBalance(context, id)).accountId, { ...page, period }),
};

export const statementRoute = route({
  method: 'GET',
  path: '/balances/:id/statement',
  summary: 'What entered and left a balance, newest first',
  access: balancePermissions.view,
  params: idParams,
  query: statementQuery,
  response: pageOf(statementLineShape),
  handle: (context, { params: { id }, query }) => statement.read(context, { id, period: query.period }, query),
});

export const exportStatementRoute = slowRoute({
  method: 'GET',
  path: '/balances/:id/statement/export',
  summary: 'The statement as a file',
  access: balancePermissions.view,
  params: idParams,
  query: statementFilter.extend({ format: exportFormatField }),
  response: 'file',
  handle: (call, { params: { id }, query: { period, format } }) =>
    exportDataset(call, statement, { id, period }, format),
});

import type { AuditSubject } from '../../../platform/server/audit/audit.ts';
import { words } from '../locales/server.ts';
import { balancePermissions } from '../schemas.ts';
import { balancesInScope, labelOf } from './balances.ts';

export const balanceSubject: AuditSubject = {
  kind: 'balance',
  permission: balancePermissions.view,
  fields: {
    name: { name: words.name },
    reference: { name: words.reference },
    from: { name: words.from },
    to: { name: words.to },
    amount: { name: words.amount, as: 'money' },
    recovered: { name: words.recovered, as: 'money' },
    spent: { name: words.spent, as: 'money' },
    dueDate: { name: words.dueDate, as: 'day' },
  },
  routes: {
    '/balances': words.balances,
    '/fundings': words.fundings,
    '/funding-options': words.fundings,
    '/transfers': words.transfers,
    '/debts': words.debts,
  },
  names: async (context, ids) =>
    (await balancesInScope(context))
      .filter(({ id }) => ids.includes(id))
      .map((balance) => [balance.id, labelOf(balance)]),
};

export const statementSubject: AuditSubject = {
  kind: 'balance-statement',
  permission: balancePermissions.view,
  title: words.statement,
  fields: { id: null, period: { name: words.month, as: 'month' } },
};

import { and, eq, sql } from 'drizzle-orm';
import { inScope } from '../../../platform/server/actor.ts';
import { equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { text } from '../../../rules/language.ts';
import { companies } from '../../companies/server/tables.ts';
import { ledgerAccounts, ledgerEntries, ledgerTransactions } from '../../ledger/server/tables.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { words } from '../locales/server.ts';
import { balancePermissions } from '../schemas.ts';
import { accountKind } from './balances.ts';
import { namedBalances } from './tables.ts';

const title = text('Extrato dos saldos', 'Statement of balances', 'Extracto de los saldos');
const date = text('Data', 'Date', 'Fecha');
const day = sql`${ledgerTransactions.day}::date`;

export const balanceEntriesDataset = offerDataset({
  id: 'balance-entries',
  title,
  description: text(
    'Uma entrada ou saída de um saldo.',
    'Money into or out of a balance.',
    'Una entrada o salida de un saldo.',
  ),
  roles: ['FINANCEIRO'],
  permissions: [balancePermissions.view],
  period: { unit: 'day', label: date },
  byCompany: true,
  columns: {
    company: { header: commonHeaders.company, type: 'text' },
    balance: { header: text('Saldo', 'Balance', 'Saldo'), type: 'text', width: 18 },
    sequence: { header: text('Lançamento', 'Entry', 'Asiento'), type: 'integer', total: 'none' },
    day: { header: date, type: 'day' },
    description: { header: text('Descrição', 'Description', 'Descripción'), type: 'text', width: 44 },
    moneyIn: { header: text('Entradas', 'Money in', 'Entradas'), type: 'money' },
    moneyOut: { header: text('Saídas', 'Money out', 'Salidas'), type: 'money' },
    balanceAfter: { header: text('Saldo após', 'Balance after', 'Saldo posterior'), type: 'money', total: 'none' },
  },
  select: (context, { onDays, companyId }) => ({
    values: {
      company: companies.name,
      balance: sql`coalesce(${namedBalances.name}, ${words.general[context.language]})`,
      sequence: ledgerEntries.sequence,
      day,
      description: sql`${ledgerTransactions.description} ->> ${context.language}::text`,
      moneyIn: sql`greatest(${ledgerEntries.amount}, 0)`,
      moneyOut: sql`greatest(-${ledgerEntries.amount}, 0)`,
      balanceAfter: ledgerEntries.balance,
    },
    keys: { company: companies.id },
    from: sql`${ledgerAccounts}
      join ${ledgerEntries} on ${ofCustomer(context, ledgerEntries, eq(ledgerEntries.accountId, ledgerAccounts.id))}
      join ${ledgerTransactions} on ${ofCustomer(context, ledgerTransactions, eq(ledgerTransactions.id, ledgerEntries.transactionId))}
      join ${companies} on ${ofCustomer(context, companies, eq(companies.id, ledgerAccounts.companyId))}
      left join ${namedBalances} on ${ofCustomer(context, namedBalances, eq(namedBalances.id, ledgerAccounts.ownerId))}
      where ${and(
        inScope(context.actor, ledgerAccounts),
        eq(ledgerAccounts.kind, accountKind),
        onDays(day),
        equalsIfGiven(ledgerAccounts.companyId, companyId),
      )}`,
  }),
  reports: [
    {
      id: 'balance-statement',
      title,
      description: text(
        'O que entrou e saiu de cada saldo, na ordem dos lançamentos.',
        'What entered and left each balance, in the order of its entries.',
        'Lo que entró y salió de cada saldo, en el orden de los asientos.',
      ),
      columns: ['company', 'balance', 'sequence', 'day', 'description', 'moneyIn', 'moneyOut', 'balanceAfter'],
      totals: true,
    },
  ],
});

import { and } from 'drizzle-orm';
import { equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { text } from '../../../rules/language.ts';
import { companies } from '../../companies/server/tables.ts';
import { type ComputedSelection, commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { bankingPermissions } from '../schemas.ts';
import { accountColumns, accountsInScope, itsCompany } from './find-account.ts';
import { statementSources } from './statement.ts';
import { payingAccounts } from './tables.ts';

const title = text('Extrato das contas pagadoras', 'Statement of paying accounts', 'Extracto de las cuentas pagadoras');
const date = text('Data', 'Date', 'Fecha');

const columns = {
  company: { header: commonHeaders.company, type: 'text' },
  account: { header: text('Conta', 'Account', 'Cuenta'), type: 'text' },
  day: { header: date, type: 'day' },
  description: { header: text('Descrição', 'Description', 'Descripción'), type: 'text', width: 44 },
  moneyIn: { header: text('Entradas', 'Money in', 'Entradas'), type: 'money' },
  moneyOut: { header: text('Saídas', 'Money out', 'Salidas'), type: 'money' },
} as const;

export const accountEntriesDataset = offerDataset({
  id: 'paying-account-entries',
  title,
  description: text(
    'O que entrou em uma conta, ou saiu dela, pelo portal em um dia.',
    'What entered or left an account through the portal on a day.',
    'Lo que entró en una cuenta, o salió de ella, por el portal en un día.',
  ),
  roles: ['FINANCEIRO'],
  permissions: [bankingPermissions.viewAccounts],
  period: { unit: 'day', label: date },
  byCompany: true,
  columns,
  async select(context, { from, to, companyId }) {
    const accounts = await context.db
      .select(accountColumns)
      .from(payingAccounts)
      .innerJoin(companies, itsCompany)
      .where(and(accountsInScope(context), equalsIfGiven(payingAccounts.companyId, companyId)));
    const rows: ComputedSelection<keyof typeof columns>['rows'] = [];
    const keys: Record<'company' | 'account', string[]> = { company: [], account: [] };
    for (const account of accounts)
      for (const source of statementSources.in(context.services))
        for (const { day, description, amount } of await source(context, account, { from, to })) {
          keys.company.push(account.companyId);
          keys.account.push(account.id);
          rows.push({
            ...{ company: account.holderName, account: account.name, day, description: description[context.language] },
            ...{ moneyIn: Math.max(amount, 0), moneyOut: Math.max(-amount, 0) },
          });
        }
    return { rows, keys };
  },
  reports: [
    {
      id: 'paying-account-statement',
      title,
      description: text(
        'O que passou por cada conta pelo portal. Não é o extrato do banco.',
        "What went through each account by way of the portal. It is not the bank's statement.",
        'Lo que pasó por cada cuenta a través del portal. No es el extracto del banco.',
      ),
      columns: ['company', 'account', 'day', 'description', 'moneyIn', 'moneyOut'],
      totals: true,
    },
  ],
});

import { and } from 'drizzle-orm';
import type { AuditSubject } from '../../../platform/server/audit/audit.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { formatAccount, formatAgency, formatBank } from '../../../rules/banking/bank-account.ts';
import { words } from '../locales/server.ts';
import { bankingPermissions } from '../schemas.ts';
import { accountsInScope, type PayingAccount } from './find-account.ts';
import { remittancesInScope } from './remittances.ts';
import { payingAccounts, remittances } from './tables.ts';

const asTheyAre = [
  'agreement',
  'layoutVersion',
  'nextSequence',
  'transferType',
  'wallet',
  'firstOurNumber',
  'lastOurNumber',
  'pixKey',
  'active',
] as const;

export function auditedAccount(account: PayingAccount): object {
  const { name, street, streetNumber, complement, district, city, state, zip } = account;
  return {
    ...{ name, bank: formatBank(account.bank), agency: formatAgency(account), account: formatAccount(account) },
    address: [street, streetNumber, complement, district, city, state, zip].filter(Boolean).join(', '),
    ...Object.fromEntries(asTheyAre.map((field) => [field, account[field]])),
  };
}

const named = (fields: readonly (keyof typeof words)[]): NonNullable<AuditSubject['fields']> =>
  Object.fromEntries(fields.map((field) => [field, { name: words[field] }]));

export const accountSubject: AuditSubject = {
  kind: 'paying-account',
  permission: bankingPermissions.viewAccounts,
  fields: named(['name', 'bank', 'agency', 'account', 'address', ...asTheyAre]),
  routes: { '/paying-accounts': words.payingAccounts },
  async names(context, ids) {
    const rows = await context.db
      .select({ id: payingAccounts.id, name: payingAccounts.name })
      .from(payingAccounts)
      .where(and(accountsInScope(context), anyOf(payingAccounts.id, ids)));
    return rows.map(({ id, name }) => [id, name]);
  },
};

export const remittanceSubject: AuditSubject = {
  kind: 'remittance',
  permission: bankingPermissions.viewRemittances,
  fields: { ...named(['sequence', 'orders']), total: { name: words.total, as: 'money' }, ...named(['sha256']) },
  routes: { '/remittances': words.remittances, '/bank-returns': words.returns },
  async names(context, ids) {
    const rows = await context.db
      .select({ id: remittances.id, name: remittances.fileName })
      .from(remittances)
      .where(and(remittancesInScope(context), anyOf(remittances.id, ids)));
    return rows.map(({ id, name }) => [id, name]);
  },
};

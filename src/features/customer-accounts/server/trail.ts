import type { AuditSubject } from '../../../platform/server/audit/audit.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { accessCodeNames } from '../../../platform/shared/permission.ts';
import { formatPhone, formatTaxId } from '../../../rules/identity.ts';
import { words } from '../locales/server.ts';
import { accountPermissions, formatCnae } from '../schemas.ts';
import { customerAccounts } from './tables.ts';

export const accountSubjects: AuditSubject[] = [
  {
    kind: 'customer-account',
    permission: accountPermissions.view,
    fields: {
      name: { name: words.name },
      billingName: { name: words.billingName },
      taxId: { name: words.taxId, as: formatTaxId },
      cnaes: { name: words.cnaes, as: formatCnae },
      financeName: { name: words.financeName },
      financeEmail: { name: words.financeEmail },
      financePhone: { name: words.financePhone, as: formatPhone },
      modules: { name: words.modules },
      trialEndsOn: { name: words.trialEndsOn, as: 'day' },
      reason: { name: words.reason },
      invitedName: { name: words.invitedName },
      invitedEmail: { name: words.invitedEmail },
      address: null,
      resellerId: null,
    },
    async names(context, ids) {
      const wanted = ofCustomer(context, customerAccounts, anyOf(customerAccounts.id, ids));
      return (await context.db.select().from(customerAccounts).where(wanted)).map(({ id, name }) => [id, name]);
    },
  },
  {
    kind: 'service',
    title: words.service,
    fields: { name: { name: words.name }, accessCodes: { name: words.accessCodes, as: accessCodeNames } },
  },
];

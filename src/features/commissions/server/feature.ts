import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { invoicePaymentReceived } from '../../invoices/server/index.ts';
import { keptFromEmployer } from '../../plans/server/index.ts';
import { acts, words } from '../locales/server.ts';
import { commissionPermissions } from '../schemas.ts';
import { commissionsDataset } from './dataset.ts';
import { fillCommissions } from './demo.ts';
import { earnCommission } from './earn.ts';
import { commissionTotalsRoute, listCommissionsRoute } from './list.ts';
import { payCommissionsRoute } from './pay.ts';
import { commissions } from './tables.ts';

const commissionSubject: AuditSubject = {
  kind: 'commission',
  permission: commissionPermissions.view,
  title: words.title,
  fields: {
    amount: { name: words.amount, as: 'money' },
    paidOn: { name: words.paidOn, as: 'day' },
    note: { name: words.note },
  },
};

export const commissionsFeature: Feature = {
  name: 'commissions',
  permissions: Object.values(commissionPermissions),
  acts,
  routes: [listCommissionsRoute, commissionTotalsRoute, payCommissionsRoute],
  offers: [
    commissionsDataset,
    invoicePaymentReceived.offer(earnCommission),
    auditSubjects.offer(commissionSubject),
    ...keptFromEmployer([commissions], ['commission']),
    demoSteps.offer(fillCommissions),
  ],
};

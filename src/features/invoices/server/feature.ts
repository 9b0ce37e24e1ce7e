import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import { confidentialRows } from '../../../platform/server/confidential-rows.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { dormantModules } from '../../../platform/server/dormant-modules.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { plannedWork } from '../../../platform/server/jobs/planned-work.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { say, text } from '../../../rules/language.ts';
import { boletoKinds, boletosSettled } from '../../boletos/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { keptFromEmployer } from '../../plans/server/index.ts';
import { lastInvoicedMonth, serviceContractCreated } from '../../service-contracts/server/index.ts';
import { acts, invoiceNotices, words } from '../locales/server.ts';
import { invoicePermissions } from '../schemas.ts';
import { actRoutes } from './act-routes.ts';
import { invoiceKind } from './charge.ts';
import { confidentialBoletos } from './confidential.ts';
import { countedMonths, countedWorkersRoute } from './counted-workers.ts';
import { invoiceDatasets } from './datasets.ts';
import { fillInvoices } from './demo.ts';
import { selectInvoices } from './invoice.ts';
import { lastBilledMonth } from './issue.ts';
import { ownAccount } from './own-account.ts';
import { ownPlanRoute } from './own-plan.ts';
import { readingRoutes } from './read-routes.ts';
import { revenueRoute } from './revenue.ts';
import { previewRoute, runRoute } from './run.ts';
import { invoicingJob, keepInvoicing, plannedInvoicing } from './schedule.ts';
import { settleByBoletos } from './settle.ts';
import { invoiceExtras, invoicePayments, invoices, invoiceTaxNotes, invoicingSchedules } from './tables.ts';
import { attachTaxNoteRoute, removeTaxNoteRoute } from './tax-notes.ts';

const invoiceSubject: AuditSubject = {
  kind: 'invoice',
  permission: invoicePermissions.view,
  routes: { '/me/invoices': words.kind, '/me/plan': text('Meu plano', 'My plan', 'Mi plan') },
  fields: {
    period: { name: words.period, as: 'month' },
    amount: { name: words.amount, as: 'money' },
    dueDate: { name: words.dueDate, as: 'day' },
    paidOn: { name: words.paidOn, as: 'day' },
    reason: { name: words.reason },
    file: { name: words.file },
  },
  names: async (context, ids) =>
    (await selectInvoices(context, anyOf(invoices.id, ids))).map(({ id, number }) => [
      id,
      say(words.numbered, context.language, { number }),
    ]),
};

export const invoicesFeature: Feature = {
  name: 'invoices',
  permissions: Object.values(invoicePermissions),
  acts,
  jobs: [invoicingJob],
  routes: [
    ...readingRoutes,
    ...actRoutes,
    previewRoute,
    runRoute,
    attachTaxNoteRoute,
    removeTaxNoteRoute,
    revenueRoute,
    ownPlanRoute,
    countedWorkersRoute,
  ],
  offers: [
    ...invoiceDatasets,
    boletoKinds.offer(invoiceKind),
    boletosSettled.offer(settleByBoletos),
    lastInvoicedMonth.offer(lastBilledMonth),
    serviceContractCreated.offer(keepInvoicing),
    plannedWork.offer(plannedInvoicing),
    auditSubjects.offer(invoiceSubject),
    ...keptFromEmployer([invoices, invoicePayments, invoiceExtras, invoiceTaxNotes, invoicingSchedules], ['invoice']),
    ...confidentialBoletos.map((rows) => confidentialRows.offer(rows)),
    ...Object.values(invoiceNotices).map((notice) => notices.offer(notice)),
    dormantModules.offer({
      id: 'own-plan',
      role: 'RH',
      isInUse: async (context) => (await ownAccount(context)) !== null,
    }),
    personalData.offer(countedMonths),
    demoSteps.offer(fillInvoices),
  ],
};

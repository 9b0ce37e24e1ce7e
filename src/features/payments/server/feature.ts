import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { returnHandlers, statementSources } from '../../banking/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { bundleSources } from '../../evidence-bundles/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { acts, paymentNotices, stateNames, words } from '../locales/server.ts';
import { paymentPermissions } from '../schemas.ts';
import { paymentStatisticsJob } from './add-payments.ts';
import { announcePaymentsJob } from './announce.ts';
import { paymentReceiptsSource } from './bundle-source.ts';
import { byHandRoutes } from './by-hand.ts';
import { paymentsDataset } from './dataset.ts';
import { dateCheckRoute } from './dates.ts';
import { decisionRoutes } from './decide.ts';
import { fillPayments } from './demo.ts';
import { documentPayables } from './documents.ts';
import { draftRoutes } from './edit-draft.ts';
import { figuresRoute, paymentCounts } from './figures.ts';
import { listPayableItemsRoute, listPayablesRoute } from './list-payables.ts';
import { ownPaymentData, ownPaymentRoutes } from './own-payments.ts';
import { boletoRoutes, supplierBoletos } from './pay-boletos.ts';
import { payDocumentsRoute } from './pay-documents.ts';
import { payElsewhereRoute } from './pay-elsewhere.ts';
import { sheetLines, sheetRoutes } from './pay-sheet.ts';
import { payableKinds } from './payable.ts';
import { receiptRoutes } from './receipt-routes.ts';
import { reprocessRoute } from './reprocess.ts';
import { reservedPayments } from './reserved.ts';
import { paymentReturns } from './returns.ts';
import { sendBatchRoute } from './send-batch.ts';
import { paymentsMade } from './statement.ts';
import { paymentsInTrash } from './trash.ts';
import { getBatchRoute, listBatchesRoute } from './view-batch.ts';
import { getPaymentRoute, listPaymentsRoute } from './view-payments.ts';

const shown = {
  permission: paymentPermissions.view,
  fields: {
    state: { name: words.state, as: stateNames },
    count: { name: words.payments },
    amount: { name: words.amount, as: 'money' },
    reason: { name: words.reason },
    digest: { name: words.digest },
  },
} satisfies Partial<AuditSubject>;

const paymentPaths = [
  '/payments',
  '/me/payments',
  '/payables',
  '/payment-figures',
  '/payment-date-check',
  '/payment-sheet-template',
  '/supplier-boleto-reading',
];

export const paymentsFeature: Feature = {
  name: 'payments',
  permissions: Object.values(paymentPermissions),
  acts,
  routes: [
    ...[figuresRoute, listPayablesRoute, listPayableItemsRoute, dateCheckRoute],
    ...[listBatchesRoute, payDocumentsRoute, ...sheetRoutes, ...boletoRoutes, reprocessRoute, payElsewhereRoute],
    ...[getBatchRoute, ...draftRoutes, ...decisionRoutes, sendBatchRoute],
    ...[listPaymentsRoute, getPaymentRoute, ...byHandRoutes, ...ownPaymentRoutes, ...receiptRoutes],
  ],
  jobs: [announcePaymentsJob, paymentStatisticsJob],
  offers: [
    paymentsDataset,
    ...[...documentPayables, sheetLines, supplierBoletos].map((kind) => payableKinds.offer(kind)),
    returnHandlers.offer(paymentReturns),
    statementSources.offer(paymentsMade),
    bundleSources.offer(paymentReceiptsSource),
    ...Object.values(paymentNotices).map((notice) => notices.offer(notice)),
    ...paymentCounts.map((count) => waitingCounts.offer(count)),
    auditSubjects.offer({
      ...shown,
      kind: 'payment-batch',
      title: words.batch,
      routes: { '/payment-batches': words.batches },
    }),
    auditSubjects.offer({
      ...{ ...shown, kind: 'payment', title: words.payment },
      routes: Object.fromEntries(paymentPaths.map((path) => [path, words.payments])),
    }),
    personalData.offer(ownPaymentData),
    ...paymentsInTrash,
    ...reservedPayments,
    demoSteps.offer(fillPayments),
  ],
};

import { accessFeature } from '../features/access/server/feature.ts';
import { accountFeature } from '../features/account/server/feature.ts';
import { administrationFeature } from '../features/administration/server/feature.ts';
import { admissionsFeature } from '../features/admissions/server/feature.ts';
import { announcementsFeature } from '../features/announcements/server/feature.ts';
import { approvalsFeature } from '../features/approvals/server/feature.ts';
import { associationFeature } from '../features/association/server/feature.ts';
import { attachmentsFeature } from '../features/attachments/server/feature.ts';
import { auditTrailFeature } from '../features/audit-trail/server/feature.ts';
import { balancesFeature } from '../features/balances/server/feature.ts';
import { bankingFeature } from '../features/banking/server/feature.ts';
import { benefitsFeature } from '../features/benefits/server/feature.ts';
import { boletosFeature } from '../features/boletos/server/feature.ts';
import { cardProgrammeFeature } from '../features/card-programme/server/feature.ts';
import { cardsFeature } from '../features/cards/server/feature.ts';
import { clubFeature } from '../features/club/server/feature.ts';
import { commissionsFeature } from '../features/commissions/server/feature.ts';
import { companiesFeature } from '../features/companies/server/feature.ts';
import { conversationsFeature } from '../features/conversations/server/feature.ts';
import { customerAccountsFeature } from '../features/customer-accounts/server/feature.ts';
import { customerExportFeature } from '../features/customer-export/server/feature.ts';
import { customerMergesFeature } from '../features/customer-merges/server/feature.ts';
import { customersFeature } from '../features/customers/server/feature.ts';
import { deliveriesFeature } from '../features/deliveries/server/feature.ts';
import { documentsFeature } from '../features/documents/server/feature.ts';
import { downloadsFeature } from '../features/downloads/server/feature.ts';
import { dropsFeature } from '../features/drops/server/feature.ts';
import { esocialFeature } from '../features/esocial/server/feature.ts';
import { evidenceFeature } from '../features/evidence/server/feature.ts';
import { evidenceBundlesFeature } from '../features/evidence-bundles/server/feature.ts';
import { guestsFeature } from '../features/guests/server/feature.ts';
import { handInsFeature } from '../features/hand-ins/server/feature.ts';
import { holidaysFeature } from '../features/holidays/server/feature.ts';
import { identityFeature } from '../features/identity/server/feature.ts';
import { importsFeature } from '../features/imports/server/feature.ts';
import { incomeReportsFeature } from '../features/income-reports/server/feature.ts';
import { indicatorsFeature } from '../features/indicators/server/feature.ts';
import { invoicesFeature } from '../features/invoices/server/feature.ts';
import { kitsFeature } from '../features/kits/server/feature.ts';
import { layoutsFeature } from '../features/layouts/server/feature.ts';
import { ledgerFeature } from '../features/ledger/server/feature.ts';
import { legalTablesFeature } from '../features/legal-tables/server/feature.ts';
import { loanServicingFeature } from '../features/loan-servicing/server/feature.ts';
import { loansFeature } from '../features/loans/server/feature.ts';
import { memberBenefitsFeature } from '../features/member-benefits/server/feature.ts';
import { mirrorsFeature } from '../features/mirrors/server/feature.ts';
import { newsFeature } from '../features/news/server/feature.ts';
import { notificationsFeature } from '../features/notifications/server/feature.ts';
import { ombudsmanFeature } from '../features/ombudsman/server/feature.ts';
import { operationsFeature } from '../features/operations/server/feature.ts';
import { outsideSignersFeature } from '../features/outside-signers/server/feature.ts';
import { payExplanationsFeature } from '../features/pay-explanations/server/feature.ts';
import { paymentsFeature } from '../features/payments/server/feature.ts';
import { payrollAuditFeature } from '../features/payroll-audit/server/feature.ts';
import { payrollDeductionsFeature } from '../features/payroll-deductions/server/feature.ts';
import { payslipsFeature } from '../features/payslips/server/feature.ts';
import { plansFeature } from '../features/plans/server/feature.ts';
import { priceIndexesFeature } from '../features/price-indexes/server/feature.ts';
import { punchesFeature } from '../features/punches/server/feature.ts';
import { punchingFeature } from '../features/punching/server/feature.ts';
import { reportRunsFeature } from '../features/report-runs/server/feature.ts';
import { reportsFeature } from '../features/reports/server/feature.ts';
import { requestsFeature } from '../features/requests/server/feature.ts';
import { resellersFeature } from '../features/resellers/server/feature.ts';
import { schedulesFeature } from '../features/schedules/server/feature.ts';
import { sealsFeature } from '../features/seals/server/feature.ts';
import { serviceContractsFeature } from '../features/service-contracts/server/feature.ts';
import { signaturesFeature } from '../features/signatures/server/feature.ts';
import { solutionsFeature } from '../features/solutions/server/feature.ts';
import { supportFeature } from '../features/support/server/feature.ts';
import { teamsFeature } from '../features/teams/server/feature.ts';
import { templatesFeature } from '../features/templates/server/feature.ts';
import { timeAdjustmentsFeature } from '../features/time-adjustments/server/feature.ts';
import { timeClosingFeature } from '../features/time-closing/server/feature.ts';
import { timeExportsFeature } from '../features/time-exports/server/feature.ts';
import { timesheetsFeature } from '../features/timesheets/server/feature.ts';
import { trashFeature } from '../features/trash/server/feature.ts';
import { vacationPlanningFeature } from '../features/vacation-planning/server/feature.ts';
import { vacationsFeature } from '../features/vacations/server/feature.ts';
import { verificationFeature } from '../features/verification/server/feature.ts';
import { workerFilesFeature } from '../features/worker-files/server/feature.ts';
import { workersFeature } from '../features/workers/server/feature.ts';
import type { Feature } from '../platform/server/feature.ts';

/** Lowest first, in the order of `feature-layers.json`: listeners and demo data run in this order. */
export const features: readonly Feature[] = [
  customersFeature,
  identityFeature,
  notificationsFeature,
  evidenceFeature,
  trashFeature,
  sealsFeature,
  importsFeature,
  reportsFeature,
  legalTablesFeature,
  attachmentsFeature,
  guestsFeature,
  companiesFeature,
  layoutsFeature,
  workersFeature,
  holidaysFeature,
  ledgerFeature,
  accessFeature,
  accountFeature,
  teamsFeature,
  administrationFeature,
  supportFeature,
  auditTrailFeature,
  deliveriesFeature,
  bankingFeature,
  downloadsFeature,
  approvalsFeature,
  conversationsFeature,
  ombudsmanFeature,
  announcementsFeature,
  newsFeature,
  boletosFeature,
  evidenceBundlesFeature,
  payslipsFeature,
  requestsFeature,
  signaturesFeature,
  balancesFeature,
  benefitsFeature,
  payrollAuditFeature,
  payExplanationsFeature,
  esocialFeature,
  vacationsFeature,
  documentsFeature,
  outsideSignersFeature,
  incomeReportsFeature,
  vacationPlanningFeature,
  schedulesFeature,
  templatesFeature,
  handInsFeature,
  paymentsFeature,
  punchesFeature,
  kitsFeature,
  cardProgrammeFeature,
  timesheetsFeature,
  admissionsFeature,
  cardsFeature,
  punchingFeature,
  timeAdjustmentsFeature,
  mirrorsFeature,
  timeClosingFeature,
  timeExportsFeature,
  workerFilesFeature,
  verificationFeature,
  plansFeature,
  associationFeature,
  resellersFeature,
  loansFeature,
  memberBenefitsFeature,
  clubFeature,
  customerAccountsFeature,
  priceIndexesFeature,
  loanServicingFeature,
  serviceContractsFeature,
  solutionsFeature,
  payrollDeductionsFeature,
  invoicesFeature,
  commissionsFeature,
  customerMergesFeature,
  operationsFeature,
  reportRunsFeature,
  indicatorsFeature,
  dropsFeature,
  customerExportFeature,
];

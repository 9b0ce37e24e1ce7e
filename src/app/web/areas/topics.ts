import type { Area } from '../../../platform/shared/roles.ts';
import type { AreaRoute, PublicRoute, Topic } from './route-table.ts';
import { admissions } from './topics/admissions.ts';
import { announcements } from './topics/announcements.ts';
import { approvals } from './topics/approvals.ts';
import { association } from './topics/association.ts';
import { balances } from './topics/balances.ts';
import { banking } from './topics/banking.ts';
import { benefits } from './topics/benefits.ts';
import { cards } from './topics/cards.ts';
import { club } from './topics/club.ts';
import { companies } from './topics/companies.ts';
import { conversations } from './topics/conversations.ts';
import { customerAccounts } from './topics/customer-accounts.ts';
import { customerExport } from './topics/customer-export.ts';
import { documents } from './topics/documents.ts';
import { downloads } from './topics/downloads.ts';
import { drops } from './topics/drops.ts';
import { evidenceBundles } from './topics/evidence-bundles.ts';
import { handIns } from './topics/hand-ins.ts';
import { holidays } from './topics/holidays.ts';
import { imports } from './topics/imports.ts';
import { incomeReports } from './topics/income-reports.ts';
import { indicators } from './topics/indicators.ts';
import { invoices } from './topics/invoices.ts';
import { kits } from './topics/kits.ts';
import { layouts } from './topics/layouts.ts';
import { legalTables } from './topics/legal-tables.ts';
import { loanServicing } from './topics/loan-servicing.ts';
import { loans } from './topics/loans.ts';
import { memberBenefits } from './topics/member-benefits.ts';
import { mirrors } from './topics/mirrors.ts';
import { news } from './topics/news.ts';
import { ombudsman } from './topics/ombudsman.ts';
import { operations } from './topics/operations.ts';
import { outsideSigners } from './topics/outside-signers.ts';
import { payExplanations } from './topics/pay-explanations.ts';
import { payments } from './topics/payments.ts';
import { payrollDeductions } from './topics/payroll-deductions.ts';
import { payslips } from './topics/payslips.ts';
import { plans } from './topics/plans.ts';
import { priceIndexes } from './topics/price-indexes.ts';
import { punches } from './topics/punches.ts';
import { punching } from './topics/punching.ts';
import { reports } from './topics/reports.ts';
import { requests } from './topics/requests.ts';
import { resellers } from './topics/resellers.ts';
import { schedules } from './topics/schedules.ts';
import { serviceContracts } from './topics/service-contracts.ts';
import { signatures } from './topics/signatures.ts';
import { solutions } from './topics/solutions.ts';
import { support } from './topics/support.ts';
import { teams } from './topics/teams.ts';
import { templates } from './topics/templates.ts';
import { timeAdjustments } from './topics/time-adjustments.ts';
import { timeClosing } from './topics/time-closing.ts';
import { timeExports } from './topics/time-exports.ts';
import { timesheets } from './topics/timesheets.ts';
import { trash } from './topics/trash.ts';
import { vacationPlanning } from './topics/vacation-planning.ts';
import { vacations } from './topics/vacations.ts';
import { verification } from './topics/verification.ts';
import { workerFiles } from './topics/worker-files.ts';
import { workers } from './topics/workers.ts';

/** In menu order. */
const topics: Topic[] = [
  payslips,
  payExplanations,
  requests,
  punching,
  timesheets,
  timeClosing,
  timeAdjustments,
  mirrors,
  schedules,
  punches,
  timeExports,
  vacations,
  vacationPlanning,
  approvals,
  documents,
  handIns,
  signatures,
  outsideSigners,
  kits,
  templates,
  admissions,
  workerFiles,
  evidenceBundles,
  verification,
  conversations,
  announcements,
  ombudsman,
  news,
  benefits,
  incomeReports,
  payments,
  banking,
  balances,
  cards,
  loans,
  loanServicing,
  payrollDeductions,
  association,
  memberBenefits,
  club,
  customerAccounts,
  resellers,
  plans,
  serviceContracts,
  invoices,
  priceIndexes,
  solutions,
  support,
  operations,
  reports,
  indicators,
  imports,
  drops,
  downloads,
  layouts,
  legalTables,
  workers,
  teams,
  companies,
  holidays,
  trash,
  customerExport,
];

export const topicsOf = (area: Area): AreaRoute[] => topics.flatMap((topic) => topic[area] ?? []);

export const publicTopics: PublicRoute[] = topics.flatMap((topic) => topic.public ?? []);

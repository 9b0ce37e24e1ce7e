// Each benchmark runs beside its baseline. The method is in docs/performance.md.
import { cpus } from 'node:os';
import { benchBatchDownload } from './batch-download.ts';
import { benchIndicators } from './indicators.ts';
import { benchOrgChart } from './org-chart.ts';
import { benchPayments } from './payments.ts';
import { benchPayrollAudit } from './payroll-audit.ts';
import { benchPayrollPdf } from './payroll-pdf.ts';
import { benchReportExport } from './report-export.ts';
import { benchTimeClock } from './time-clock.ts';

console.log(`${cpus().length} cores, ${cpus()[0].model}, Node ${process.versions.node}`);
const met = await benchPayrollPdf({ pages: 1000, rounds: 5, postgres: Boolean(process.env.TEST_DATABASE_URL) });
await benchPayrollAudit({ payslips: 10_000, rounds: 3, postgres: Boolean(process.env.TEST_DATABASE_URL) });
const chartMet = await benchOrgChart({ people: 5000, rounds: 5, postgres: Boolean(process.env.TEST_DATABASE_URL) });
const batchMet = await benchBatchDownload({
  perMonth: 1000,
  months: 10,
  postgres: Boolean(process.env.TEST_DATABASE_URL),
});
const clockMet = await benchTimeClock({
  workers: 5000,
  compared: 1000,
  postgres: Boolean(process.env.TEST_DATABASE_URL),
});
await benchPayments({ payments: 10_000, postgres: Boolean(process.env.TEST_DATABASE_URL) });
const indicatorsMet = await benchIndicators({
  workers: 5000,
  rounds: 5,
  postgres: Boolean(process.env.TEST_DATABASE_URL),
});
const exportMet = await benchReportExport({
  workers: 1000,
  months: 20,
  items: 50,
  postgres: Boolean(process.env.TEST_DATABASE_URL),
});
process.exitCode = met && exportMet && indicatorsMet && chartMet && batchMet && clockMet ? 0 : 1;

import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { addMonths } from '../../../rules/calendar.ts';
import { keptFromEmployers, membershipDecided } from '../../association/server/index.ts';
import { debts } from '../../balances/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { batchesChanged } from '../../deliveries/server/index.ts';
import { loanDisbursed } from '../../loans/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { demoDeductions } from '../../payslips/server/index.ts';
import { recordsDeleting, recordsRecovered } from '../../trash/server/index.ts';
import { contractDaysChanged } from '../../workers/server/index.ts';
import { acts, columns, words } from '../locales/server.ts';
import { deductionPermissions } from '../schemas.ts';
import { deductionDebts } from './charges.ts';
import { deductionsDataset } from './dataset.ts';
import { deductedInDemo, fillDeductions } from './demo.ts';
import { countAwaiting, listFilesRoute, makeFileRoute, showFileRoute, transferRoute } from './file-routes.ts';
import { followBatches, followTrash, reconcileJob } from './follow-payslips.ts';
import { followContracts, terminationsJob } from './follow-terminations.ts';
import { downloadFileRoute, enterResultRoute, listLinesRoute, payrollFile } from './line-routes.ts';
import { deductionFileMade, fileNotices } from './make-file.ts';
import { bookCutOff, bookFirstInstalment, cutOffJob } from './monthly.ts';
import { ownDeductions } from './personal-data.ts';
import { deductionCharges, deductionFiles, deductionLines } from './tables.ts';

const fileSubject: AuditSubject = {
  kind: 'deduction-file',
  permission: deductionPermissions.manage,
  title: words.file,
  fields: {
    member: { name: columns.name },
    amount: { name: columns.amount, as: 'money' },
    paidOn: { name: words.paidOn, as: 'day' },
    reason: { name: words.reason },
  },
};

export const payrollDeductionsFeature: Feature = {
  name: 'payroll-deductions',
  permissions: Object.values(deductionPermissions),
  acts,
  routes: [
    listFilesRoute,
    makeFileRoute,
    showFileRoute,
    listLinesRoute,
    downloadFileRoute,
    transferRoute,
    enterResultRoute,
  ],
  jobs: [cutOffJob, reconcileJob, terminationsJob],
  offers: [
    deductionsDataset,
    membershipDecided.offer(async (association, { member, approved }) => {
      if (approved) await bookCutOff(association, member.partner);
    }),
    loanDisbursed.offer(bookFirstInstalment),
    deductionFileMade.offer((association, { partner, file }) =>
      bookCutOff(association, partner, addMonths(file.period, 1)),
    ),
    batchesChanged.offer(followBatches),
    recordsDeleting.offer(followTrash),
    recordsRecovered.offer(followTrash),
    contractDaysChanged.offer(followContracts),
    debts.offer(deductionDebts),
    waitingCounts.offer({ id: 'deductionFilesAwaiting', permission: deductionPermissions.view, count: countAwaiting }),
    personalData.offer(ownDeductions),
    auditSubjects.offer(fileSubject),
    auditSubjects.offer({
      kind: payrollFile.id,
      permission: deductionPermissions.view,
      title: words.file,
      fields: { id: null },
    }),
    ...Object.values(fileNotices).map((notice) => notices.offer(notice)),
    ...keptFromEmployers({
      tables: [deductionFiles, deductionLines, deductionCharges],
      auditKinds: [fileSubject.kind],
    }),
    demoDeductions.offer(deductedInDemo),
    demoSteps.offer(fillDeductions),
  ],
};

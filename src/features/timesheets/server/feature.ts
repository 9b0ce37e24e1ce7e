import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { importKinds } from '../../imports/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { acts, changedNotice, problemsNotice } from '../locales/server.ts';
import { timesheetPermissions } from '../schemas.ts';
import { subjects } from './acts.ts';
import { listBalancesRoute } from './bank/balances.ts';
import { hourBanksDataset } from './bank/dataset.ts';
import { enterRoute } from './bank/enter.ts';
import { balancesImport } from './bank/import/kind.ts';
import { decideBalanceRoute, reviewBalancesRoute } from './bank/import/review.ts';
import { ledgerRoute } from './bank/ledger.ts';
import { overtimeDataset, timesheetsDataset } from './datasets.ts';
import { fillTimesheets } from './demo.ts';
import { recalculateJob, roundJob } from './jobs.ts';
import { listProblemsRoute, recentProblems } from './list-problems.ts';
import { listTimesheetsRoute, ownTimesheetsRoute } from './list-timesheets.ts';
import { listeners } from './listeners.ts';
import { ownTimesheets } from './personal-data.ts';
import { summaryRoute } from './summary.ts';
import { totalsRoute } from './totals.ts';
import { inTrash } from './trash.ts';
import { currentTimesheetsRoute, getTimesheetRoute, timesheetChangesRoute } from './view-timesheet.ts';

export const timesheetsFeature: Feature = {
  name: 'timesheets',
  permissions: Object.values(timesheetPermissions),
  acts,
  routes: [
    listTimesheetsRoute,
    getTimesheetRoute,
    timesheetChangesRoute,
    ownTimesheetsRoute,
    currentTimesheetsRoute,
    totalsRoute,
    summaryRoute,
    listProblemsRoute,
    listBalancesRoute,
    ledgerRoute,
    enterRoute,
    reviewBalancesRoute,
    decideBalanceRoute,
  ],
  jobs: [recalculateJob, roundJob],
  offers: [
    timesheetsDataset,
    overtimeDataset,
    hourBanksDataset,
    ...listeners,
    ...inTrash,
    ...subjects.map((subject) => auditSubjects.offer(subject)),
    importKinds.offer(balancesImport),
    waitingCounts.offer(recentProblems),
    notices.offer(changedNotice),
    notices.offer(problemsNotice),
    personalData.offer(ownTimesheets),
    demoSteps.offer(fillTimesheets),
  ],
};

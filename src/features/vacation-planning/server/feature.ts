import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { importKinds } from '../../imports/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { deadlinesNotice, trailWords } from '../locales/server.ts';
import { importPermission } from '../schemas.ts';
import { adjustBalanceRoute, cancelVacationRoute, setAbsencesRoute, setOpeningRoute } from './correct-balance.ts';
import { vacationBalancesDataset } from './dataset.ts';
import { fillVacationPlanning } from './demo.ts';
import { balancesImport } from './import/kind.ts';
import { decideBalanceRoute, reviewBalancesRoute } from './import/review.ts';
import { getBalanceRoute, listBalancesRoute, summaryRoute, vacationsAtRisk } from './list-balances.ts';
import { remindJob } from './remind.ts';
import { previewBatchRoute, scheduleBatchRoute } from './schedule-batch.ts';

export const vacationPlanningFeature: Feature = {
  name: 'vacation-planning',
  permissions: [importPermission],
  routes: [
    listBalancesRoute,
    summaryRoute,
    getBalanceRoute,
    setOpeningRoute,
    setAbsencesRoute,
    adjustBalanceRoute,
    cancelVacationRoute,
    previewBatchRoute,
    scheduleBatchRoute,
    reviewBalancesRoute,
    decideBalanceRoute,
  ],
  jobs: [remindJob],
  offers: [
    vacationBalancesDataset,
    importKinds.offer(balancesImport),
    waitingCounts.offer(vacationsAtRisk),
    notices.offer(deadlinesNotice),
    auditSubjects.offer({ kind: 'vacation-planning', routes: { '/vacation-balances': trailWords.balances } }),
    demoSteps.offer(fillVacationPlanning),
  ],
};

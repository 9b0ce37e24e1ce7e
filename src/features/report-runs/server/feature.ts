import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { trashTable } from '../../trash/server/index.ts';
import { acts, runNotices } from '../locales/server.ts';
import { reportPermissions } from '../schemas.ts';
import { listDatasetsRoute, listStandardReportsRoute, previewRoute } from './catalogue-routes.ts';
import { fillReports } from './demo.ts';
import { discardFileJob, forgetRunJob } from './discard.ts';
import { generateJob } from './generate.ts';
import { ownReports } from './personal-data.ts';
import { runRoutes } from './run-routes.ts';
import { savedRoutes } from './saved-routes.ts';
import { scheduledRunJob } from './schedule.ts';
import { savedReports } from './tables.ts';
import { trailOffers } from './trail.ts';

export const reportRunsFeature: Feature = {
  name: 'report-runs',
  permissions: Object.values(reportPermissions),
  acts,
  routes: [listDatasetsRoute, listStandardReportsRoute, previewRoute, ...savedRoutes, ...runRoutes],
  jobs: [generateJob, scheduledRunJob, discardFileJob, forgetRunJob],
  offers: [
    ...Object.values(runNotices).map((notice) => notices.offer(notice)),
    ...trailOffers,
    trashTable({ table: savedReports, rules: [[savedReports.personId, 'vanishes']] }),
    personalData.offer(ownReports),
    demoSteps.offer(fillReports),
  ],
};

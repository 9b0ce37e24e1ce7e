import { sql } from 'drizzle-orm';
import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import { platformActsOn } from '../../../platform/server/audit/platform-acts.ts';
import { confidentialRows } from '../../../platform/server/confidential-rows.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { plannedWork } from '../../../platform/server/jobs/planned-work.ts';
import { limitSpent } from '../../../platform/server/limits/limits.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { jobTitles } from '../locales/jobs.ts';
import { acts, words } from '../locales/server.ts';
import { operationPermissions } from '../schemas.ts';
import { customerDownloadsRoute, userDownloadsRoute } from './list-downloads.ts';
import { countFailedJobs, listJobsRoute } from './list-jobs.ts';
import { listPlannedWorkRoute } from './list-planned-work.ts';
import { logDownload, ownDownloads } from './log-download.ts';
import { dismissJobRoute, retryJobRoute } from './retry-job.ts';
import { downloadLog } from './tables.ts';
import { trialEnds } from './trial-ends.ts';

export const operationsFeature: Feature = {
  name: 'operations',
  permissions: Object.values(operationPermissions),
  acts,
  routes: [
    listPlannedWorkRoute,
    listJobsRoute,
    retryJobRoute,
    dismissJobRoute,
    customerDownloadsRoute,
    userDownloadsRoute,
  ],
  offers: [
    plannedWork.offer(trialEnds),
    limitSpent.offer(logDownload),
    personalData.offer(ownDownloads),
    waitingCounts.offer({ id: 'failedJobs', permission: operationPermissions.viewSchedule, count: countFailedJobs }),
    auditSubjects.offer({ kind: 'job', title: words.job, fields: { name: { name: words.job, as: jobTitles } } }),
    confidentialRows.offer(platformActsOn('job')),
    confidentialRows.offer({ table: downloadLog, readable: () => sql`false` }),
  ],
};

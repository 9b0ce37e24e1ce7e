import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { approvable } from '../../approvals/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { timeInputsChanged } from '../../schedules/server/index.ts';
import { timesheetKeepers, timesheetReaders } from '../../timesheets/server/index.ts';
import { trashTable } from '../../trash/server/index.ts';
import { closingNotices } from '../locales/notices.ts';
import { acts } from '../locales/server.ts';
import { closingPermissions } from '../schemas.ts';
import { readableAsApprover, timesheetApprovalKind } from './approval-kind.ts';
import { timeInBundles } from './bundle-source.ts';
import { closeRoute } from './close-timesheets.ts';
import { closingJob } from './closing-job.ts';
import { getClosingRoute, listRefusalsRoute, startClosingRoute } from './closings.ts';
import { periodRoute } from './company-period.ts';
import { decisionsRoute } from './decide-batch.ts';
import { approveRoute, returnRoute } from './decide-timesheet.ts';
import { fillClosings } from './demo.ts';
import { eventRecordRoute } from './history.ts';
import { countToAnswer, hasThread, listQuestionsRoute } from './list-questions.ts';
import { ownClosings } from './personal-data.ts';
import { getThreadRoute, resolveThreadRoute, writeMessageRoute } from './questions.ts';
import { approvalSubjectRoute, queueRoute } from './queue.ts';
import { countToSend, keepReminding, remindJob, remindRoute } from './remind.ts';
import { reopenRoute } from './reopen-timesheet.ts';
import { sendRoute } from './send-timesheet.ts';
import { saveSettingsRoute } from './settings.ts';
import { standingRoute } from './standing.ts';
import { timeClosingRefusals } from './tables.ts';
import { trailSubjects } from './trail.ts';

const approving = approvable(timesheetApprovalKind);

export const timeClosingFeature: Feature = {
  name: 'time-closing',
  permissions: Object.values(closingPermissions),
  acts: { ...acts, ...approving.acts },
  routes: [
    standingRoute,
    eventRecordRoute,
    sendRoute,
    approveRoute,
    returnRoute,
    closeRoute,
    reopenRoute,
    decisionsRoute,
    queueRoute,
    approvalSubjectRoute,
    periodRoute,
    saveSettingsRoute,
    remindRoute,
    startClosingRoute,
    getClosingRoute,
    listRefusalsRoute,
    getThreadRoute,
    writeMessageRoute,
    resolveThreadRoute,
    listQuestionsRoute,
  ],
  jobs: [closingJob, remindJob],
  offers: [
    ...timeInBundles,
    ...approving.offers,
    ...Object.values(closingNotices).map((notice) => notices.offer(notice)),
    ...trailSubjects.map((subject) => auditSubjects.offer(subject)),
    timesheetReaders.offer(readableAsApprover),
    timesheetKeepers.offer(hasThread),
    timeInputsChanged.offer(keepReminding),
    waitingCounts.offer({ id: 'timesheetsToSend', permission: closingPermissions.send, count: countToSend }),
    waitingCounts.offer({
      id: 'timesheetQuestionsToAnswer',
      permission: closingPermissions.followQuestions,
      count: countToAnswer,
    }),
    personalData.offer(ownClosings),
    trashTable({ table: timeClosingRefusals, rules: [[timeClosingRefusals.timesheetId, 'vanishes']] }),
    demoSteps.offer(fillClosings),
  ],
};

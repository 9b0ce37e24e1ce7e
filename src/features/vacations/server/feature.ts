import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { bundleSources } from '../../evidence-bundles/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { advancesGiven, requestTypes } from '../../requests/server/index.ts';
import { deletionProposed } from '../../trash/server/index.ts';
import { leavesChanged } from '../../workers/server/index.ts';
import { acts, cancelledNotice, scheduledNotice } from '../locales/server.ts';
import { vacationPermissions } from '../schemas.ts';
import { vacationSubjects } from './acts.ts';
import { vacationsInBundles } from './bundle-source.ts';
import { calendarRoute } from './calendar.ts';
import { fillVacations } from './demo.ts';
import { followLeaves } from './follow-leaves.ts';
import { previewRoute } from './preview.ts';
import { contractVacationsRoute, ownVacations, ownVacationsRoute } from './read-balance.ts';
import { requestCalendarRoute, requestedVacationRoute } from './read-request.ts';
import { vacationRequests } from './request-type.ts';
import { getSettingsRoute, saveSettingsRoute } from './settings.ts';
import { advancesOfEmployment } from './thirteenth.ts';
import { refuseLosingBalances } from './trash.ts';

export const vacationsFeature: Feature = {
  name: 'vacations',
  permissions: Object.values(vacationPermissions),
  acts,
  routes: [
    ownVacationsRoute,
    previewRoute,
    contractVacationsRoute,
    calendarRoute,
    requestedVacationRoute,
    requestCalendarRoute,
    getSettingsRoute,
    saveSettingsRoute,
  ],
  offers: [
    bundleSources.offer(vacationsInBundles),
    requestTypes.offer(vacationRequests),
    personalData.offer(ownVacations),
    advancesGiven.offer(advancesOfEmployment),
    deletionProposed.offer(refuseLosingBalances),
    demoSteps.offer(fillVacations),
    leavesChanged.offer(followLeaves),
    notices.offer(scheduledNotice),
    notices.offer(cancelledNotice),
    ...vacationSubjects.map((subject) => auditSubjects.offer(subject)),
  ],
};

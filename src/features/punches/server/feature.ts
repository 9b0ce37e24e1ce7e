import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { bundleSources } from '../../evidence-bundles/server/index.ts';
import { importKinds } from '../../imports/server/index.ts';
import { acts } from '../locales/server.ts';
import { punchPermissions } from '../schemas.ts';
import { numberSubject, punchesSubject } from './acts.ts';
import { punchesInBundles } from './bundle-source.ts';
import { listClocksRoute } from './clocks.ts';
import { fillPunches } from './demo.ts';
import { punchesImport } from './import/kind.ts';
import { reviewPunchesRoute } from './import/review.ts';
import { bringBackRoute, forgetLinkRoute, linkNumberRoute, matchNumbersRoute, setAsideRoute } from './link-numbers.ts';
import { listNumbersRoute, numbersToLink } from './list-numbers.ts';
import { listPunchesRoute } from './list-punches.ts';
import { ownPunches } from './personal-data.ts';
import { sendPunchesRoute } from './send-punches.ts';
import { punchesInTrash } from './trash.ts';

export const punchesFeature: Feature = {
  name: 'punches',
  permissions: Object.values(punchPermissions),
  acts,
  routes: [
    listPunchesRoute,
    sendPunchesRoute,
    reviewPunchesRoute,
    listClocksRoute,
    listNumbersRoute,
    linkNumberRoute,
    forgetLinkRoute,
    setAsideRoute,
    bringBackRoute,
    matchNumbersRoute,
  ],
  offers: [
    bundleSources.offer(punchesInBundles),
    importKinds.offer(punchesImport),
    waitingCounts.offer(numbersToLink),
    auditSubjects.offer(punchesSubject),
    auditSubjects.offer(numberSubject),
    personalData.offer(ownPunches),
    demoSteps.offer(fillPunches),
    ...punchesInTrash,
  ],
};

import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { countedAs, recordsRecovered, trashTable } from '../../trash/server/index.ts';
import { acts, stoppedNotice, words } from '../locales/server.ts';
import { kitPermissions } from '../schemas.ts';
import { cancelIssueRoute } from './cancel-issue.ts';
import { checkRoute } from './check-kit.ts';
import { fillKits } from './demo.ts';
import {
  getIssueRoute,
  listIssueDocumentsRoute,
  listIssuesRoute,
  stoppedIssues,
  summaryRoute,
} from './follow-issues.ts';
import { issueRoute } from './issue-kit.ts';
import { getKitRoute, listKitsRoute, templateOptionsRoute } from './list-kits.ts';
import { makeDocuments } from './make-documents.ts';
import { ownIssuesRoute, ownKitDocuments } from './own-kits.ts';
import { createKitRoute, deleteKitRoute, editKitRoute } from './save-kit.ts';
import { abandonRoute, retryRoute, stopRecovered } from './stopped-documents.ts';
import { kitDocuments, kits } from './tables.ts';

export const kitsFeature: Feature = {
  name: 'kits',
  permissions: Object.values(kitPermissions),
  acts,
  routes: [
    listKitsRoute,
    createKitRoute,
    getKitRoute,
    editKitRoute,
    deleteKitRoute,
    templateOptionsRoute,
    summaryRoute,
    checkRoute,
    issueRoute,
    listIssuesRoute,
    getIssueRoute,
    listIssueDocumentsRoute,
    retryRoute,
    abandonRoute,
    cancelIssueRoute,
    ownIssuesRoute,
  ],
  jobs: [makeDocuments],
  offers: [
    notices.offer(stoppedNotice),
    waitingCounts.offer(stoppedIssues),
    auditSubjects.offer({
      kind: 'kit',
      permission: kitPermissions.view,
      title: words.kits,
      fields: { name: { name: words.name }, templates: { name: words.templates } },
      routes: { '/kits': words.kits, '/kit-templates': words.templates },
    }),
    auditSubjects.offer({
      kind: 'kit-issue',
      permission: kitPermissions.view,
      title: words.issues,
      fields: { documents: { name: words.documents }, reason: { name: words.reason } },
      routes: { '/kit-issues': words.issues, '/kit-summary': words.issues, '/me/kit-issues': words.issues },
    }),
    personalData.offer(ownKitDocuments),
    trashTable({ table: kits, summarize: countedAs(words.kits) }),
    trashTable({ table: kitDocuments, rules: [[kitDocuments.issueId, 'sustains']] }),
    recordsRecovered.offer(stopRecovered),
    demoSteps.offer(fillKits),
  ],
};

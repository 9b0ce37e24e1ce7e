import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { approvable } from '../../approvals/server/index.ts';
import { attachmentLinks } from '../../attachments/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { contactsReplacing } from '../../identity/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { countedAs, trashTable } from '../../trash/server/index.ts';
import {
  acts,
  bankChangeAppliedNotice,
  bankChangeAskedNotice,
  trailWords,
  typeNames,
  words,
} from '../locales/server.ts';
import { requestPermissions } from '../schemas.ts';
import { amendRequestRoute } from './amend-request.ts';
import { requestApprovals } from './approval-kind.ts';
import { requestsDataset } from './dataset.ts';
import { fillRequests } from './demo.ts';
import { fileForWorkerRoute, fileRequestRoute } from './file-request.ts';
import { keepFormerContacts } from './former-contacts.ts';
import { listRequestsRoute, ownRequestsRoute } from './list-requests.ts';
import { ownRequests } from './personal-data.ts';
import { benefitRequest, otherSubject } from './plain-types.ts';
import { registrationChange } from './registration-change.ts';
import { requestOptionsRoute } from './request-options.ts';
import { requestTypes } from './request-type.ts';
import { requestNames } from './select-requests.ts';
import { requestAttachments, requests } from './tables.ts';
import { thirteenthAdvance } from './thirteenth.ts';
import { timeJustification } from './time-justification.ts';
import { getRequestRoute, requestAttachmentRoute } from './view-request.ts';

const approving = approvable(requestApprovals);

const ownTypes = [thirteenthAdvance, registrationChange, timeJustification, benefitRequest, otherSubject];

const requestsInTrail: AuditSubject = {
  kind: 'request',
  permission: requestPermissions.follow,
  fields: { code: { name: trailWords.code }, type: { name: trailWords.type, as: typeNames } },
  names: requestNames,
  toOwner: { 'request.read': trailWords.readByOther, 'request.attachment-opened': trailWords.attachmentOpenedByOther },
  routes: { '/requests': trailWords.list, '/me/requests': trailWords.list, '/requests/:id': trailWords.one },
};

export const requestsFeature: Feature = {
  name: 'requests',
  permissions: Object.values(requestPermissions),
  acts: { ...acts, ...approving.acts },
  routes: [
    ownRequestsRoute,
    requestOptionsRoute,
    fileRequestRoute,
    listRequestsRoute,
    fileForWorkerRoute,
    getRequestRoute,
    amendRequestRoute,
    requestAttachmentRoute,
    ...approving.routes,
  ],
  offers: [
    requestsDataset,
    ...approving.offers,
    ...ownTypes.map((type) => requestTypes.offer(type)),
    notices.offer(bankChangeAskedNotice),
    notices.offer(bankChangeAppliedNotice),
    contactsReplacing.offer(keepFormerContacts),
    auditSubjects.offer(requestsInTrail),
    personalData.offer(ownRequests),
    trashTable({ table: requests, summarize: countedAs(words.counted) }),
    attachmentLinks(requestAttachments),
    demoSteps.offer(fillRequests),
  ],
};

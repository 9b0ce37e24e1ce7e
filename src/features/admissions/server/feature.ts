import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { demoHires } from '../../access/server/index.ts';
import { attachmentLinks } from '../../attachments/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { guestKinds } from '../../guests/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { countedAs, recordsRecovered, trashTable } from '../../trash/server/index.ts';
import { acts, submittedNotice, words } from '../locales/server.ts';
import { admissionPermissions } from '../schemas.ts';
import { approveAdmissionRoute } from './approve-admission.ts';
import { cancelAdmissionRoute } from './cancel-admission.ts';
import { demoHire, fillAdmissions } from './demo.ts';
import { eraseJob, rescheduleRecovered } from './erase.ts';
import { acceptPolicyRoute, stepRoutes, submitRoute } from './fill-in.ts';
import { hires } from './guest-kind.ts';
import { admissionsToReview, listAdmissionsRoute } from './list-admissions.ts';
import { ownAdmissionRoute } from './own-admission.ts';
import { addFileRoute, ownFileRoute, removeFileRoute } from './own-files.ts';
import { ownAdmissions } from './personal-data.ts';
import { previewApprovalRoute } from './preview-approval.ts';
import { acceptItemsRoute, returnItemRoute } from './review-items.ts';
import { editAdmissionRoute, inviteHireRoute } from './save-admission.ts';
import { sendLinkRoute } from './send-link.ts';
import { admissionFiles, admissions } from './tables.ts';
import { admissionsInTrail } from './trail.ts';
import { admissionFileRoute, getAdmissionRoute } from './view-admission.ts';

export const admissionsFeature: Feature = {
  name: 'admissions',
  permissions: Object.values(admissionPermissions),
  acts,
  routes: [
    listAdmissionsRoute,
    inviteHireRoute,
    getAdmissionRoute,
    editAdmissionRoute,
    admissionFileRoute,
    sendLinkRoute,
    cancelAdmissionRoute,
    acceptItemsRoute,
    returnItemRoute,
    previewApprovalRoute,
    approveAdmissionRoute,
    ownAdmissionRoute,
    acceptPolicyRoute,
    ...stepRoutes,
    addFileRoute,
    ownFileRoute,
    removeFileRoute,
    submitRoute,
  ],
  jobs: [eraseJob],
  offers: [
    guestKinds.offer(hires),
    notices.offer(submittedNotice),
    waitingCounts.offer(admissionsToReview),
    auditSubjects.offer(admissionsInTrail),
    personalData.offer(ownAdmissions),
    trashTable({ table: admissions, summarize: countedAs(words.counted) }),
    attachmentLinks(admissionFiles),
    recordsRecovered.offer(rescheduleRecovered),
    demoSteps.offer(fillAdmissions),
    demoHires.offer(demoHire),
  ],
};

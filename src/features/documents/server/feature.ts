import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { customerCreated, demoSteps } from '../../customers/server/index.ts';
import { bundleSources } from '../../evidence-bundles/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { signatureKinds, signaturesSettled } from '../../signatures/server/index.ts';
import { acts } from '../locales/acts.ts';
import { documentNotices } from '../locales/server.ts';
import { documentPermissions } from '../schemas.ts';
import { acknowledgementRoute, answerRoute, questionRoute, readingRoute } from './acknowledge.ts';
import { documentSubjects } from './audit-subjects.ts';
import { documentsInBundles } from './bundle-source.ts';
import { documentsDataset } from './dataset.ts';
import { fillDocuments } from './demo.ts';
import { storeUsualTypes } from './document-types.ts';
import { expiryRoute, visibilityRoute } from './edit-documents.ts';
import { documentCounts, listDocumentsRoute, listOwnDocumentsRoute } from './list-documents.ts';
import { createTypeRoute, editTypeRoute, listTypesRoute } from './manage-types.ts';
import { ownDocuments } from './personal-data.ts';
import { countRecipientsRoute, recipientOptionsRoute } from './recipients.ts';
import { sendRoute } from './send-documents.ts';
import { listSendingsRoute, remindRoute, sendingVisibilityRoute, showSendingRoute } from './sendings.ts';
import { followSignatures, signedDocuments } from './signing.ts';
import { supersedeRoute } from './supersede.ts';
import { documentsInTrash } from './trash.ts';
import { downloadFileRoute, downloadPdfRoute, evidenceRoute, showDocumentRoute } from './view-document.ts';
import { expiryJob } from './warn-of-expiry.ts';

export const documentsFeature: Feature = {
  name: 'documents',
  permissions: Object.values(documentPermissions),
  acts,
  routes: [
    listTypesRoute,
    createTypeRoute,
    editTypeRoute,
    recipientOptionsRoute,
    countRecipientsRoute,
    sendRoute,
    listSendingsRoute,
    showSendingRoute,
    remindRoute,
    sendingVisibilityRoute,
    listDocumentsRoute,
    listOwnDocumentsRoute,
    showDocumentRoute,
    downloadFileRoute,
    downloadPdfRoute,
    evidenceRoute,
    readingRoute,
    acknowledgementRoute,
    questionRoute,
    answerRoute,
    visibilityRoute,
    expiryRoute,
    supersedeRoute,
    ...documentsInTrash.routes,
  ],
  jobs: [expiryJob],
  offers: [
    documentsDataset,
    ...Object.values(documentNotices).map((notice) => notices.offer(notice)),
    ...documentCounts.map((count) => waitingCounts.offer(count)),
    ...documentSubjects.map((subject) => auditSubjects.offer(subject)),
    ...documentsInTrash.offers,
    customerCreated.offer(storeUsualTypes),
    signatureKinds.offer(signedDocuments),
    signaturesSettled.offer(followSignatures),
    bundleSources.offer(documentsInBundles),
    personalData.offer(ownDocuments),
    demoSteps.offer(fillDocuments),
  ],
};

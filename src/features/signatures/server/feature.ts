import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { bundleSources } from '../../evidence-bundles/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { verifiables } from '../../seals/server/index.ts';
import { acts, signatureNotices } from '../locales/server.ts';
import { signaturePermissions } from '../schemas.ts';
import { paperCopyRoute, refusalRoute } from './attest.ts';
import { signaturesInTrail } from './audit-subject.ts';
import { signaturesInBundles } from './bundle-source.ts';
import { cancelRoute } from './cancel.ts';
import { confidentialSignatures } from './confidential.ts';
import { signaturesDataset } from './dataset.ts';
import { followingRoutes, signaturesStuck } from './follow.ts';
import { ownSigningRoutes, signaturesToSign } from './own-signatory.ts';
import { ownSignatures } from './personal-data.ts';
import { remindLateSigners, remindRoute } from './remind.ts';
import { replaceSignerRoute } from './replace-signer.ts';
import { retrySealRoute, sealRequest } from './seal.ts';
import { signaturesInTrash } from './trash.ts';
import { signedDocuments } from './verifiable.ts';
import { signerChoicesRoute } from './who-may-sign.ts';

export const signaturesFeature: Feature = {
  name: 'signatures',
  permissions: Object.values(signaturePermissions),
  acts,
  routes: [
    ...ownSigningRoutes,
    ...followingRoutes,
    signerChoicesRoute,
    remindRoute,
    cancelRoute,
    replaceSignerRoute,
    paperCopyRoute,
    refusalRoute,
    retrySealRoute,
  ],
  jobs: [sealRequest, remindLateSigners],
  offers: [
    signaturesDataset,
    ...Object.values(signatureNotices).map((notice) => notices.offer(notice)),
    waitingCounts.offer(signaturesToSign),
    waitingCounts.offer(signaturesStuck),
    auditSubjects.offer(signaturesInTrail),
    personalData.offer(ownSignatures),
    verifiables.offer(signedDocuments),
    bundleSources.offer(signaturesInBundles),
    ...signaturesInTrash,
    ...confidentialSignatures,
  ],
};

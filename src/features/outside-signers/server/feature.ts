import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { demoSigners } from '../../access/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { guestKinds } from '../../guests/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { signaturePermissions } from '../../signatures/schemas.ts';
import { acts, auditWords, channelNames, handOverNotice } from '../locales/server.ts';
import { outsideSignerPermissions } from '../schemas.ts';
import { callOutsiders } from './call-outsiders.ts';
import { demoSigner, fillOutsideSigners } from './demo.ts';
import { guestSigningRoutes } from './guest-signings.ts';
import { invitationRoute, invitationsRoute } from './invitations.ts';
import { outsideSigner } from './kind.ts';
import { handOverRoute, revokeRoute, sendAgainRoute } from './manage-passes.ts';
import { acceptPrivacyRoute, guestSignerRoute } from './privacy.ts';

export const outsideSignersFeature: Feature = {
  name: 'outside-signers',
  permissions: Object.values(outsideSignerPermissions),
  acts,
  routes: [
    invitationsRoute,
    invitationRoute,
    sendAgainRoute,
    handOverRoute,
    revokeRoute,
    guestSignerRoute,
    acceptPrivacyRoute,
    ...guestSigningRoutes,
  ],
  offers: [
    guestKinds.offer(outsideSigner),
    callOutsiders,
    notices.offer(handOverNotice),
    auditSubjects.offer({
      kind: 'signer-invitation',
      permission: signaturePermissions.follow,
      title: auditWords.title,
      fields: {
        signer: { name: auditWords.signer },
        link: { name: auditWords.link, as: channelNames },
        code: { name: auditWords.code, as: channelNames },
        version: { name: auditWords.version },
      },
      routes: { '/signer-invitations': auditWords.list },
    }),
    demoSteps.offer(fillOutsideSigners),
    demoSigners.offer(demoSigner),
  ],
};

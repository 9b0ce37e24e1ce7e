import type { Feature } from '../../../platform/server/feature.ts';
import { changePasswordRoute } from './change-password.ts';
import { renewSessionRoute, resumeSessionRoute, signOutRoute, switchCustomerRoute } from './current-session.ts';
import { acceptPrivacyPolicyRoute, privacyPolicyRoute } from './privacy.ts';
import { redeemInvitationRoute } from './redeem-invitation.ts';
import { setLanguageRoute } from './set-language.ts';
import { signInRoute } from './sign-in.ts';

export const identityFeature: Feature = {
  name: 'identity',
  routes: [
    signInRoute,
    resumeSessionRoute,
    renewSessionRoute,
    switchCustomerRoute,
    signOutRoute,
    redeemInvitationRoute,
    changePasswordRoute,
    privacyPolicyRoute,
    acceptPrivacyPolicyRoute,
    setLanguageRoute,
  ],
};

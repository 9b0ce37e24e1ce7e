import type { Feature } from '../../../platform/server/feature.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { acts, supportEnteredNotice } from '../locales/server.ts';
import { supportPermissions } from '../schemas.ts';
import { fillSupport } from './demo.ts';
import { deskOffers } from './desk/offers.ts';
import { deskRoutes } from './desk/routes.ts';
import { enterWithTokenRoute } from './enter-with-token.ts';
import { grantSupportRoute, listSupportGrantsRoute, revokeSupportRoute } from './grant-support.ts';
import { listRatingsRoute, rateSystemRoute } from './ratings.ts';

export const supportFeature: Feature = {
  name: 'support',
  permissions: Object.values(supportPermissions),
  acts,
  routes: [
    listSupportGrantsRoute,
    grantSupportRoute,
    revokeSupportRoute,
    enterWithTokenRoute,
    rateSystemRoute,
    listRatingsRoute,
    ...deskRoutes,
  ],
  offers: [notices.offer(supportEnteredNotice), demoSteps.offer(fillSupport), ...deskOffers],
};

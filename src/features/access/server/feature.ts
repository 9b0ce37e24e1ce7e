import { actorSources } from '../../../platform/server/actor.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { personGuards } from '../../identity/server/index.ts';
import { personKeepers } from '../../workers/server/index.ts';
import { actorSource } from './build-actor.ts';
import { demoAccountsRoute, demoOutboxRoute, fillAccess } from './demo.ts';
import { portalRoute, setupRoute } from './first-setup.ts';
import { peopleWhoHoldMore, peopleWithRoles } from './grants.ts';
import { meRoute, waitingRoute } from './me.ts';

export const accessFeature: Feature = {
  name: 'access',
  routes: [meRoute, waitingRoute, portalRoute, setupRoute, demoAccountsRoute, demoOutboxRoute],
  offers: [
    actorSources.offer(actorSource),
    personGuards.offer(peopleWhoHoldMore),
    personKeepers.offer(peopleWithRoles),
    demoSteps.offer(fillAccess),
  ],
};

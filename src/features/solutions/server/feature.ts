import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dormantModules } from '../../../platform/server/dormant-modules.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { customerAccounts } from '../../customer-accounts/server/tables.ts';
import { atOperatorIfAny, demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { acts, solutionNotices } from '../locales/server.ts';
import { solutionPermissions } from '../schemas.ts';
import { fillSolutions } from './demo.ts';
import { answerRequestRoute, countOpenRequests, listDeskRequestsRoute } from './desk.ts';
import { listSolutionsRoute } from './list-solutions.ts';
import { listOffersRoute, saveOfferRoute } from './offers.ts';
import { listOwnRequestsRoute, requestSolutionRoute, withdrawRequestRoute } from './own-requests.ts';
import { privacyOffers } from './privacy.ts';

async function doesBusiness(context: Context): Promise<boolean> {
  const accounts = await atOperatorIfAny(context, async (operator) =>
    operator.db
      .select({ id: customerAccounts.id })
      .from(customerAccounts)
      .where(ofCustomer(operator, customerAccounts))
      .limit(1),
  );
  return Boolean(accounts?.length);
}

export const solutionsFeature: Feature = {
  name: 'solutions',
  permissions: Object.values(solutionPermissions),
  acts,
  routes: [
    listSolutionsRoute,
    listOwnRequestsRoute,
    requestSolutionRoute,
    withdrawRequestRoute,
    listDeskRequestsRoute,
    answerRequestRoute,
    listOffersRoute,
    saveOfferRoute,
  ],
  offers: [
    ...Object.values(solutionNotices).map((notice) => notices.offer(notice)),
    ...privacyOffers,
    dormantModules.offer({ id: 'solutions', role: 'RH', isInUse: doesBusiness }),
    waitingCounts.offer({
      id: 'solutionRequestsOpen',
      permission: solutionPermissions.answer,
      count: countOpenRequests,
    }),
    demoSteps.offer(fillSolutions),
  ],
};

import { asc, eq, sql } from 'drizzle-orm';
import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import { platformActsOn } from '../../../platform/server/audit/platform-acts.ts';
import { confidentialRows } from '../../../platform/server/confidential-rows.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { type PersonalData, personalData } from '../../../platform/server/personal-data.ts';
import { atOperatorIfAny } from '../../customers/server/index.ts';
import { keptFromExports } from '../../support/server/index.ts';
import { solutionNames } from '../catalogue.ts';
import { offerFields, solutionNotices, words } from '../locales/server.ts';
import { solutionPermissions } from '../schemas.ts';
import { solutionOffers, solutionRequests } from './tables.ts';

const ownRequests: PersonalData = {
  name: 'solution-requests',
  about: words.ownRequests,
  async read(context) {
    const { id, requesterId, solution, contact, message, state, createdAt, answer } = solutionRequests;
    const records = await atOperatorIfAny(context, async (operator) =>
      operator.db
        .select({ solution, contact, message, state, createdAt, answer })
        .from(solutionRequests)
        .where(ofCustomer(operator, solutionRequests, eq(requesterId, context.actor.personId)))
        .orderBy(asc(id)),
    );
    return { records: records ?? [] };
  },
};

/** Who finds what in the trail and in exports. The operator's own HR learns nothing of other customers' requests. */
export const privacyOffers: Offer[] = [
  personalData.offer(ownRequests),
  auditSubjects.offer({
    kind: 'solution-request',
    title: words.request,
    fields: { solution: { name: words.solution, as: solutionNames } },
  }),
  auditSubjects.offer({
    kind: 'solution-offer',
    title: words.offer,
    permission: solutionPermissions.editOffers,
    fields: Object.fromEntries(Object.entries(offerFields).map(([field, name]) => [field, { name }])),
  }),
  ...keptFromExports(solutionNotices.requested),
  confidentialRows.offer(platformActsOn('solution-request', 'solution-offer')),
  confidentialRows.offer({ table: solutionOffers, readable: () => sql`false` }),
  confidentialRows.offer({
    table: solutionRequests,
    readable: ({ customerId }) => eq(solutionRequests.requesterCustomerId, customerId),
  }),
];

import { asc, eq, inArray, sql } from 'drizzle-orm';
import { auditSubjects } from '../../../../platform/server/audit/audit.ts';
import { platformActsOn } from '../../../../platform/server/audit/platform-acts.ts';
import { confidentialRows } from '../../../../platform/server/confidential-rows.ts';
import { ofCustomer } from '../../../../platform/server/database/conditions.ts';
import { dormantModules } from '../../../../platform/server/dormant-modules.ts';
import type { Offer } from '../../../../platform/server/feature.ts';
import { type PersonalData, personalData } from '../../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../../platform/server/waiting.ts';
import { holdersOf } from '../../../access/server/index.ts';
import { atOperatorIfAny, currentCustomer } from '../../../customers/server/index.ts';
import { notices } from '../../../notifications/server/index.ts';
import { deskNotices, deskWords } from '../../locales/server.ts';
import { supportPermissions } from '../../schemas.ts';
import { ratings, supportMessages, supportRequests } from '../tables.ts';
import { keptFromExports } from './kept-from-exports.ts';

const ownMessages: PersonalData = {
  name: 'support-requests',
  about: deskWords.ownRequests,
  async read(context) {
    const { number, subject, id } = supportRequests;
    const records = await atOperatorIfAny(context, async (desk) =>
      desk.db
        .select({ number, subject, message: supportMessages.body, writtenAt: supportMessages.createdAt })
        .from(supportMessages)
        .innerJoin(supportRequests, ofCustomer(desk, supportRequests, eq(id, supportMessages.requestId)))
        .where(
          ofCustomer(
            desk,
            supportMessages,
            eq(supportMessages.authorId, context.actor.personId),
            eq(supportMessages.side, 'customer'),
          ),
        )
        .orderBy(asc(supportMessages.id)),
    );
    return { records: records ?? [] };
  },
};

export const deskOffers: Offer[] = [
  ...Object.values(deskNotices).map((notice) => notices.offer(notice)),
  personalData.offer(ownMessages),
  auditSubjects.offer({
    kind: 'support-request',
    title: deskWords.request,
    fields: { number: { name: deskWords.number } },
  }),
  waitingCounts.offer({
    id: 'supportRequestsOpen',
    permission: supportPermissions.answer,
    count: (context) =>
      context.db.$count(supportRequests, ofCustomer(context, supportRequests, eq(supportRequests.state, 'open'))),
  }),
  // A company that hosts the portal for itself has nobody to ask until it appoints someone to support.
  dormantModules.offer({
    id: 'support-desk',
    role: 'RH',
    isInUse: async (context) =>
      !(await currentCustomer(context)).operator || (await holdersOf(context, 'SUPORTE', [])).length > 0,
  }),
  // The operator's export is made by its HR, to whom other customers' words were not addressed.
  ...keptFromExports(deskNotices.opened, deskNotices.continued),
  confidentialRows.offer(platformActsOn('support-request')),
  confidentialRows.offer({ table: ratings, readable: () => sql`false` }),
  confidentialRows.offer({
    table: supportRequests,
    readable: ({ customerId }) => eq(supportRequests.requesterCustomerId, customerId),
  }),
  confidentialRows.offer({
    table: supportMessages,
    readable: (context) =>
      inArray(
        supportMessages.requestId,
        context.db
          .select({ id: supportRequests.id })
          .from(supportRequests)
          .where(ofCustomer(context, supportRequests, eq(supportRequests.requesterCustomerId, context.customerId))),
      ),
  }),
];

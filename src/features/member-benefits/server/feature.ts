import { eq, isNotNull } from 'drizzle-orm';
import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import { confidentialRows } from '../../../platform/server/confidential-rows.ts';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dormantModules } from '../../../platform/server/dormant-modules.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { formatRate } from '../../../rules/rate.ts';
import { atAssociationOr, keptFromEmployers, membershipDecided } from '../../association/server/index.ts';
import { memberships } from '../../association/server/tables.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { acts, answeredNotice, words } from '../locales/server.ts';
import { benefitPermissions } from '../permissions.ts';
import { accountRoutes } from './accounts.ts';
import { agreementRoutes } from './agreements.ts';
import { askRoutes } from './ask.ts';
import { queueCounts, queueRoutes } from './decide.ts';
import { fillMemberBenefits } from './demo.ts';
import { earningRoutes, welcomeMember } from './earnings.ts';
import { cashbackLedger, ownBenefits } from './privacy.ts';
import { ruleRoutes } from './rules.ts';
import { serviceRoutes } from './services.ts';
import { cashbackEarnings, cashbackRules, memberRequests, memberServices, partnerAgreements } from './tables.ts';

const named = { name: { name: words.name }, active: { name: words.active } } as const;
const term = { startsOn: { name: words.startsOn, as: 'day' }, endsOn: { name: words.endsOn, as: 'day' } } as const;
const amount = { name: words.amount, as: 'money' } as const;

const subjects: AuditSubject[] = [
  { kind: 'partner-agreement', fields: { ...named, ...term, benefit: { name: words.description } } },
  { kind: 'member-service', fields: { ...named, description: { name: words.description }, price: amount } },
  {
    kind: 'cashback-rule',
    fields: { ...named, ...term, agreementId: null, rate: { name: words.rate, as: formatRate }, amount },
  },
  { kind: 'cashback', fields: { amount } },
  { kind: 'member-request', fields: { amount } },
];

/** A former member keeps the menu entry, and their cashback. A visitor is not told who has joined. */
const hasJoined = (context: Context, personId: string): Promise<boolean> =>
  atAssociationOr(context, false, async (association) => {
    if (context.actor?.personId !== personId || context.actor.visitor) return false;
    const joined = ofCustomer(
      association,
      memberships,
      eq(memberships.personId, personId),
      isNotNull(memberships.joinedOn),
    );
    return (await association.db.$count(memberships, joined)) > 0;
  });

export const memberBenefitsFeature: Feature = {
  name: 'member-benefits',
  permissions: Object.values(benefitPermissions),
  acts,
  routes: [
    ...agreementRoutes,
    ...serviceRoutes,
    ...ruleRoutes,
    ...earningRoutes,
    ...accountRoutes,
    ...askRoutes,
    ...queueRoutes,
  ],
  offers: [
    ...subjects.map((subject) => auditSubjects.offer(subject)),
    ...keptFromEmployers({
      tables: [partnerAgreements, memberServices, cashbackRules, cashbackEarnings, memberRequests],
      auditKinds: subjects.map(({ kind }) => kind),
      notices: [answeredNotice],
    }),
    ...cashbackLedger.map((rows) => confidentialRows.offer(rows)),
    ...queueCounts.map((count) => waitingCounts.offer(count)),
    notices.offer(answeredNotice),
    membershipDecided.offer(welcomeMember),
    dormantModules.offer({ id: 'member-benefits', role: 'EMPREGADO', isInUse: hasJoined }),
    personalData.offer(ownBenefits),
    demoSteps.offer(fillMemberBenefits),
  ],
};

import { sql } from 'drizzle-orm';
import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import { confidentialRows } from '../../../platform/server/confidential-rows.ts';
import { dormantModules } from '../../../platform/server/dormant-modules.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { signatureKinds, signaturesSettled } from '../../signatures/server/index.ts';
import { deletionProposed } from '../../trash/server/index.ts';
import { contractDaysChanged, contractsRemoving } from '../../workers/server/index.ts';
import { acts, employerNotices, memberNotices, words } from '../locales/server.ts';
import { associationPermissions } from '../schemas.ts';
import { applyRoute, followTerms, termsPaper } from './apply.ts';
import { cardRoutes } from './card.ts';
import { keptFromEmployers } from './confidential.ts';
import { decisionRoutes } from './decide.ts';
import { fillAssociation } from './demo.ts';
import { paperSettled } from './events.ts';
import { followContractJob, followContracts } from './follow-contracts.ts';
import { partnerRoutes } from './invite-partners.ts';
import { associationCounts, associationMenus } from './menus.ts';
import { ownMembershipRoutes } from './own-membership.ts';
import { paperRoutes } from './paper-routes.ts';
import { paperKinds } from './papers.ts';
import { partnershipRoutes } from './partnerships.ts';
import { ownAssociationData } from './personal-data.ts';
import { settingsRoutes } from './settings.ts';
import { followSignatures, paperSignatures } from './sign-papers.ts';
import {
  associationPapers,
  associationPartners,
  associationSettings,
  associationTerms,
  memberships,
} from './tables.ts';
import { keepAssociationsRecords, keepMembersContracts } from './trash.ts';
import { memberRoutes } from './view-members.ts';

const payrollFields = {
  cutOffDay: { name: words.cutOffDay },
  duesItemCode: { name: words.duesItemCode },
  loanItemCode: { name: words.loanItemCode },
};

const subjects: AuditSubject[] = [
  {
    kind: 'association',
    title: words.association,
    fields: {
      name: { name: words.name },
      companyId: { name: words.company, as: 'company' },
      companyName: { name: words.company },
      validFrom: { name: words.validFrom, as: 'day' },
      dues: { name: words.dues, as: 'money' },
      ...payrollFields,
    },
  },
  {
    kind: 'partnership',
    title: words.partnership,
    fields: { ...payrollFields, state: null, consentedByName: null, consentedAt: null },
    routes: { '/partnerships': words.partnership },
  },
];

export const associationFeature: Feature = {
  name: 'association',
  permissions: Object.values(associationPermissions),
  acts,
  routes: [
    ...settingsRoutes,
    ...partnerRoutes,
    ...partnershipRoutes,
    ...memberRoutes,
    ...decisionRoutes,
    applyRoute,
    ...ownMembershipRoutes,
    ...cardRoutes,
    ...paperRoutes,
  ],
  jobs: [followContractJob],
  offers: [
    ...subjects.map((subject) => auditSubjects.offer(subject)),
    ...Object.values({ ...memberNotices, ...employerNotices }).map((notice) => notices.offer(notice)),
    ...associationMenus.map((menu) => dormantModules.offer(menu)),
    ...associationCounts.map((count) => waitingCounts.offer(count)),
    ...keptFromEmployers({
      tables: [associationSettings, associationTerms, associationPartners, memberships, associationPapers],
      auditKinds: ['association', 'membership'],
      notices: Object.values(memberNotices),
    }),
    confidentialRows.offer({
      table: files,
      readable: () =>
        sql`not exists (select from ${associationPapers} where ${associationPapers.customerId} = ${files.customerId} and ${associationPapers.fileId} = ${files.id})`,
    }),
    signatureKinds.offer(paperSignatures),
    signaturesSettled.offer(followSignatures),
    paperKinds.offer(termsPaper),
    paperSettled.offer(followTerms),
    deletionProposed.offer(keepAssociationsRecords),
    contractDaysChanged.offer(followContracts),
    contractsRemoving.offer(keepMembersContracts),
    personalData.offer(ownAssociationData),
    demoSteps.offer(fillAssociation),
  ],
};

import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { keptFromEmployers, paperKinds } from '../../association/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { payableKinds } from '../../payments/server/index.ts';
import { acts, loanNotices, words } from '../locales/server.ts';
import { loanPermissions } from '../schemas.ts';
import { fillLoans } from './demo.ts';
import { expiryJob } from './expire.ts';
import { figuresRoute, loanCounts } from './figures.ts';
import { lendingRulesRoutes } from './lending-rules.ts';
import { loanListeners } from './listeners.ts';
import { offerRoutes } from './offer.ts';
import { ownLoanData, ownLoanRoutes } from './own-loans.ts';
import { contractPaper, supportingPaper } from './papers.ts';
import { loanPayables } from './payable.ts';
import { payoutReturnRoute } from './payout-return.ts';
import { payoutRoutes } from './payout-routes.ts';
import { staffRoutes } from './staff-routes.ts';
import { lendingRules, loanEvents, loanInstalments, loanPurposes, loans } from './tables.ts';

export const loansFeature: Feature = {
  name: 'loans',
  permissions: Object.values(loanPermissions),
  acts,
  routes: [
    ...offerRoutes,
    ...ownLoanRoutes,
    ...lendingRulesRoutes,
    ...staffRoutes,
    figuresRoute,
    ...payoutRoutes,
    payoutReturnRoute,
  ],
  jobs: [expiryJob],
  offers: [
    ...loanListeners,
    payableKinds.offer(loanPayables),
    ...[contractPaper, supportingPaper].map((kind) => paperKinds.offer(kind)),
    ...Object.values(loanNotices).map((notice) => notices.offer(notice)),
    ...loanCounts.map((count) => waitingCounts.offer(count)),
    ...keptFromEmployers({
      tables: [lendingRules, loans, loanPurposes, loanEvents, loanInstalments],
      auditKinds: ['loan', 'lending-rules'],
      notices: Object.values(loanNotices),
    }),
    auditSubjects.offer({ kind: 'loan', title: words.loans }),
    auditSubjects.offer({ kind: 'lending-rules', title: words.rules }),
    personalData.offer(ownLoanData),
    demoSteps.offer(fillLoans),
  ],
};

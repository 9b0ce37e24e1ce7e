import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import { dormantModules } from '../../../platform/server/dormant-modules.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { keptFromEmployer, moduleCodesChanged } from '../../plans/server/index.ts';
import { keptFromExports } from '../../support/server/index.ts';
import { acts, sellerNotices, serviceNotices } from '../locales/server.ts';
import { accountPermissions } from '../schemas.ts';
import { followModule } from './apply-modules.ts';
import { changeRoutes } from './change-routes.ts';
import { accountsDataset } from './dataset.ts';
import { fillAccounts } from './demo.ts';
import { customerAccounts } from './tables.ts';
import { accountSubjects } from './trail.ts';
import { endTrialsJob } from './trials.ts';
import {
  accountFiguresRoute,
  hasAccounts,
  listAccountsRoute,
  listUnmanagedRoute,
  showAccountRoute,
} from './view-accounts.ts';

export const customerAccountsFeature: Feature = {
  name: 'customer-accounts',
  permissions: Object.values(accountPermissions),
  acts,
  jobs: [endTrialsJob],
  routes: [listAccountsRoute, showAccountRoute, accountFiguresRoute, listUnmanagedRoute, ...changeRoutes],
  offers: [
    accountsDataset,
    ...accountSubjects.map((subject) => auditSubjects.offer(subject)),
    ...keptFromEmployer([customerAccounts], ['customer-account']),
    ...keptFromExports(...Object.values(sellerNotices)),
    ...[...Object.values(serviceNotices), ...Object.values(sellerNotices)].map((notice) => notices.offer(notice)),
    moduleCodesChanged.offer(followModule),
    dormantModules.offer({ id: 'billing', role: 'ADMIN', isInUse: hasAccounts }),
    demoSteps.offer(fillAccounts),
  ],
};

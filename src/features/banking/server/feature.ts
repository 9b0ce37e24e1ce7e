import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { importKinds } from '../../imports/server/index.ts';
import { trashTable } from '../../trash/server/index.ts';
import { acts } from '../locales/server.ts';
import { bankingPermissions } from '../schemas.ts';
import { accountSubject, remittanceSubject } from './audit-subjects.ts';
import { accountEntriesDataset } from './dataset.ts';
import { fillPayingAccounts } from './demo.ts';
import { applyReturnRoute, dismissReturnRoute, recheckReturnRoute, sendReturnRoute } from './import-return.ts';
import { listAccountsRoute, showAccountRoute } from './list-accounts.ts';
import { listReturnLinesRoute, listReturnsRoute, showReturnRoute } from './list-returns.ts';
import { downloadRemittanceRoute, listRemittancesRoute } from './remittances.ts';
import { reservedRemittances } from './reserved.ts';
import { bankReturnImport } from './return-kind.ts';
import { addAccountRoute, editAccountRoute } from './save-account.ts';
import { accountStatementRoute } from './statement.ts';
import { remittances } from './tables.ts';

export const bankingFeature: Feature = {
  name: 'banking',
  permissions: Object.values(bankingPermissions),
  acts,
  routes: [
    listAccountsRoute,
    addAccountRoute,
    showAccountRoute,
    editAccountRoute,
    accountStatementRoute,
    listRemittancesRoute,
    downloadRemittanceRoute,
    listReturnsRoute,
    sendReturnRoute,
    showReturnRoute,
    listReturnLinesRoute,
    applyReturnRoute,
    recheckReturnRoute,
    dismissReturnRoute,
  ],
  offers: [
    accountEntriesDataset,
    importKinds.offer(bankReturnImport),
    auditSubjects.offer(accountSubject),
    auditSubjects.offer(remittanceSubject),
    // A company whose money has moved through the portal is not deleted.
    trashTable({ table: remittances, rules: [[remittances.payingAccountId, 'holds']] }),
    ...reservedRemittances,
    demoSteps.offer(fillPayingAccounts),
  ],
};

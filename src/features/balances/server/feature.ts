import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { boletoKinds, boletosSettled } from '../../boletos/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { trashTable } from '../../trash/server/index.ts';
import { acts } from '../locales/server.ts';
import { balancePermissions } from '../schemas.ts';
import { balanceSubject, statementSubject } from './audit-subjects.ts';
import {
  addBalanceRoute,
  exportStatementRoute,
  listBalancesRoute,
  showBalanceRoute,
  statementRoute,
} from './balance-routes.ts';
import { creditFundings } from './credit.ts';
import { balanceEntriesDataset } from './dataset.ts';
import { debtsInScope, listDebtsRoute, payDebtsRoute } from './debts.ts';
import { fillBalances } from './demo.ts';
import { feeDebts } from './fees.ts';
import { fundingKind } from './fund.ts';
import {
  askForFundingRoute,
  cancelFundingRoute,
  fundingOptionsRoute,
  fundingPdfRoute,
  listFundingsRoute,
  postponeFundingRoute,
  showFundingRoute,
} from './funding-routes.ts';
import { balancePlace, listTransferEndsRoute, listTransfersRoute } from './list-transfers.ts';
import { debts, transferPlaces } from './slots.ts';
import { fees, fundings } from './tables.ts';
import { transferRoute } from './transfer.ts';

export const balancesFeature: Feature = {
  name: 'balances',
  permissions: Object.values(balancePermissions),
  acts,
  routes: [
    listBalancesRoute,
    addBalanceRoute,
    showBalanceRoute,
    statementRoute,
    exportStatementRoute,
    fundingOptionsRoute,
    listFundingsRoute,
    askForFundingRoute,
    showFundingRoute,
    fundingPdfRoute,
    cancelFundingRoute,
    postponeFundingRoute,
    listTransferEndsRoute,
    listTransfersRoute,
    transferRoute,
    listDebtsRoute,
    payDebtsRoute,
  ],
  offers: [
    balanceEntriesDataset,
    boletoKinds.offer(fundingKind),
    boletosSettled.offer(creditFundings),
    debts.offer(feeDebts),
    transferPlaces.offer(balancePlace),
    auditSubjects.offer(balanceSubject),
    auditSubjects.offer(statementSubject),
    waitingCounts.offer({
      id: 'debtsOwed',
      permission: balancePermissions.view,
      count: async (context) => (await debtsInScope(context)).length,
    }),
    // Deleting a company must neither wipe out what it owes nor leave a paid boleto with nowhere to go.
    trashTable({ table: fees, rules: [[fees.companyId, 'holds']] }),
    trashTable({ table: fundings, rules: [[fundings.companyId, 'holds']] }),
    demoSteps.offer(fillBalances),
  ],
};

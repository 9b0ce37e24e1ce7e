import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { keptFromEmployers } from '../../association/server/index.ts';
import { boletoKinds, boletosPaidAgain, boletosSettled } from '../../boletos/server/index.ts';
import { loanWithdrawn } from '../../loans/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { acts, words } from '../locales/server.ts';
import { servicingPermissions } from '../schemas.ts';
import { boletosKeptFromEmployers, loanBoletos } from './boleto-kind.ts';
import { creditCharges, noteSecondPayments } from './charge-paid.ts';
import {
  cancelChargeRoute,
  chargePdfRoute,
  chargeRoute,
  confirmChargeRoute,
  showChargeRoute,
} from './charge-routes.ts';
import { collectionReturnRoute } from './collection-return.ts';
import { loanDatasets } from './datasets.ts';
import { servicingNotices } from './notices.ts';
import { ownAccounts } from './personal-data.ts';
import { listAccountsRoute, listPendingRoute, portfolioRoute } from './portfolio.ts';
import { downloadRemittanceRoute, remitRoute, showCollectionRoute } from './remittances.ts';
import { cancelOutdatedCharges } from './rework.ts';
import { refundRoute, writeOffRoute } from './settle.ts';
import { quoteRoute, showAccountRoute } from './show-account.ts';
import { loanCollections, loanRefunds, memberTerminations } from './tables.ts';

const accountSubject: AuditSubject = {
  kind: 'loan-account',
  permission: servicingPermissions.portfolio,
  fields: {
    amount: { name: words.amount, as: 'money' },
    dueDate: { name: words.dueDate, as: 'day' },
    paidOn: { name: words.paidOn, as: 'day' },
    sha256: null,
  },
};

export const loanServicingFeature: Feature = {
  name: 'loan-servicing',
  permissions: Object.values(servicingPermissions),
  acts,
  routes: [
    portfolioRoute,
    listAccountsRoute,
    listPendingRoute,
    showAccountRoute,
    quoteRoute,
    chargeRoute,
    refundRoute,
    writeOffRoute,
    showChargeRoute,
    chargePdfRoute,
    cancelChargeRoute,
    confirmChargeRoute,
    showCollectionRoute,
    remitRoute,
    downloadRemittanceRoute,
    collectionReturnRoute,
  ],
  offers: [
    ...loanDatasets,
    boletoKinds.offer(loanBoletos),
    boletosSettled.offer(creditCharges),
    boletosPaidAgain.offer(noteSecondPayments),
    loanWithdrawn.offer((association, { id }) => cancelOutdatedCharges(association, [id])),
    auditSubjects.offer(accountSubject),
    personalData.offer(ownAccounts),
    ...Object.values(servicingNotices).map((notice) => notices.offer(notice)),
    ...keptFromEmployers({
      tables: [loanCollections, loanRefunds, memberTerminations],
      auditKinds: [accountSubject.kind],
      notices: Object.values(servicingNotices),
    }),
    ...boletosKeptFromEmployers,
  ],
};

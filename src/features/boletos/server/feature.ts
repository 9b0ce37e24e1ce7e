import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { returnHandlers, statementSources } from '../../banking/server/index.ts';
import { trashTable } from '../../trash/server/index.ts';
import { acts, words } from '../locales/server.ts';
import { boletoPermissions } from '../schemas.ts';
import { collectedLines } from './account-statement.ts';
import { selectBoletos } from './boleto.ts';
import { nameAccountRoute, showCollectionRoute } from './collection.ts';
import { confirmReceiptRoute, reviewRoute } from './confirm.ts';
import {
  boletoPdfRoute,
  cancelBoletoRoute,
  changeDueDateRoute,
  listBoletosRoute,
  showBoletoRoute,
} from './operator-boletos.ts';
import { downloadRemittanceRoute, remitRoute } from './remit.ts';
import { collectionReturns } from './returns.ts';
import { boletos, collectingAccounts } from './tables.ts';

const boletoSubject: AuditSubject = {
  kind: 'boleto',
  permission: boletoPermissions.view,
  fields: {
    kind: { name: words.kind },
    account: { name: words.account },
    amount: { name: words.amount, as: 'money' },
    dueDate: { name: words.dueDate, as: 'day' },
    paidOn: { name: words.paidOn, as: 'day' },
    credited: { name: words.credited },
    reason: { name: words.reason },
  },
  names: async (context, ids) =>
    (await selectBoletos(context, anyOf(boletos.id, ids))).map(({ id, reference }) => [id, reference]),
};

export const boletosFeature: Feature = {
  name: 'boletos',
  permissions: Object.values(boletoPermissions),
  acts,
  routes: [
    showCollectionRoute,
    nameAccountRoute,
    remitRoute,
    downloadRemittanceRoute,
    listBoletosRoute,
    showBoletoRoute,
    boletoPdfRoute,
    cancelBoletoRoute,
    changeDueDateRoute,
    confirmReceiptRoute,
    reviewRoute,
  ],
  offers: [
    returnHandlers.offer(collectionReturns),
    statementSources.offer(collectedLines),
    auditSubjects.offer(boletoSubject),
    trashTable({ table: collectingAccounts, rules: [[collectingAccounts.payingAccountId, 'holds']] }),
  ],
};

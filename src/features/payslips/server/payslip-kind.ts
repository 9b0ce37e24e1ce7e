import { sheetTypeNames } from '../../../rules/payslip.ts';
import type { DeliveryKind } from '../../deliveries/server/index.ts';
import { payslipName, totalNames } from '../locales/server.ts';
import {
  type PayslipBody,
  type PayslipSummary,
  payslipBodyShape,
  payslipPermissions,
  payslipSummaryShape,
} from '../schemas.ts';
import { drawPayslip } from './draw-payslip.ts';

export const payslipKind: DeliveryKind<PayslipBody, PayslipSummary> = {
  id: 'payslip',
  path: 'payslips',
  name: payslipName,
  permissions: { ...payslipPermissions, correct: payslipPermissions.import },
  variants: { field: 'sheetType', names: sheetTypeNames },
  schemaName: 'Payslip',
  summaryShape: payslipSummaryShape,
  bodyShape: payslipBodyShape,
  reportColumns: [{ header: totalNames.net, type: 'money', width: 13, value: (summary) => summary.net }],
  screens: { worker: (id) => `/trabalhador/visualiza-recibo/${id}`, staff: (id) => `/rh/recibos-pagamentos/${id}` },
  summarize: ({ earnings, deductions, net, paymentDate }) => ({ earnings, deductions, net, paymentDate }),
  isOnlyPages: (body) => body.items.length === 0,
  draw: drawPayslip,
};

import { inArray, type SQL, sql } from 'drizzle-orm';
import { text } from '../../../rules/language.ts';
import { advanceSheetTypes } from '../../../rules/payslip.ts';
import { currentDeliveries, deliveryColumns, deliveryValues, summaryAmount } from '../../deliveries/server/index.ts';
import { deliveries } from '../../deliveries/server/tables.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { workerKeys } from '../../workers/server/index.ts';
import { totalNames } from '../locales/server.ts';
import { payslipPermissions } from '../schemas.ts';
import { payslipKind } from './payslip-kind.ts';

const { follow, view } = payslipPermissions;
const common = {
  roles: ['RH', 'GESTOR'],
  period: { unit: 'month', label: commonHeaders.month },
  byCompany: true,
} as const;
const earnings = { header: totalNames.earnings, type: 'money' } as const;
const advances = { header: text('Adiantamentos', 'Advances', 'Anticipos'), type: 'money' } as const;
const deductions = { header: totalNames.deductions, type: 'money' } as const;

const body = sql`(${deliveries.content}::json -> 'body')`;
const base = (field: string): SQL => sql`(${body} -> 'bases' ->> ${field}::text)::bigint`;

/** An advance has a column of its own, or a total of earnings would hold it twice. */
function earnedOrAdvanced(amount: SQL): Record<'earnings' | 'advances', SQL> {
  const isAdvance = inArray(deliveries.variant, advanceSheetTypes);
  return { earnings: sql`${amount} * (not ${isAdvance})::int`, advances: sql`${amount} * (${isAdvance})::int` };
}

export const payslipsDataset = offerDataset({
  id: 'payslips',
  title: text('Holerites', 'Payslips', 'Recibos de pago'),
  description: text(
    'A versão atual de um holerite, com seus totais.',
    "A payslip's current version, with its totals.",
    'La versión actual de un recibo, con sus totales.',
  ),
  ...common,
  permissions: [follow],
  columns: {
    ...deliveryColumns(payslipKind),
    paymentDate: { header: text('Pagamento', 'Payment date', 'Fecha de pago'), type: 'day' },
    earnings,
    advances,
    deductions,
    net: { header: totalNames.net, type: 'money' },
    inssBase: { header: text('Base do INSS', 'INSS base', 'Base del INSS'), type: 'money', permission: view },
    irrfBase: { header: text('Base do IRRF', 'IRRF base', 'Base del IRRF'), type: 'money', permission: view },
    fgtsBase: { header: text('Base do FGTS', 'FGTS base', 'Base del FGTS'), type: 'money', permission: view },
    fgts: { header: text('FGTS', 'FGTS', 'FGTS'), type: 'money', permission: view },
  },
  select: (context, criteria) => ({
    values: {
      ...deliveryValues(context),
      paymentDate: sql`(${deliveries.summary} ->> 'paymentDate')::date`,
      ...earnedOrAdvanced(summaryAmount('earnings')),
      deductions: summaryAmount('deductions'),
      net: summaryAmount('net'),
      inssBase: base('inssBase'),
      irrfBase: base('irrfBase'),
      fgtsBase: base('fgtsBase'),
      fgts: base('fgts'),
    },
    keys: workerKeys,
    from: currentDeliveries(context, payslipKind, criteria),
  }),
  reports: [
    {
      id: 'payroll-by-allocation',
      title: text('Folha por lotação', 'Payroll by allocation', 'Nómina por asignación'),
      description: text(
        'Proventos, descontos e líquido de cada lotação, por tipo de folha.',
        "Each allocation's earnings, deductions and net pay, by type of payroll.",
        'Ingresos, descuentos y neto de cada asignación, por tipo de nómina.',
      ),
      columns: ['company', 'allocation', 'variant', 'count', 'earnings', 'advances', 'deductions', 'net'],
      groupBy: ['company', 'allocation', 'variant'],
      totals: true,
      period: 'last-month',
    },
    {
      id: 'payroll-by-worker',
      title: text('Folha por trabalhador', 'Payroll by worker', 'Nómina por trabajador'),
      description: text('Os totais de cada holerite.', "Each payslip's totals.", 'Los totales de cada recibo.'),
      columns: ['period', 'company', 'worker', 'variant', 'earnings', 'advances', 'deductions', 'net'],
      totals: true,
      period: 'last-month',
    },
  ],
});

const eachItem = sql`cross join lateral json_to_recordset(${body} -> 'items')
  item (code text, description text, reference text, earning bigint, deduction bigint, informative bigint)`;

export const payslipItemsDataset = offerDataset({
  id: 'payslip-items',
  title: text('Rubricas dos holerites', 'Payslip items', 'Conceptos de los recibos'),
  description: text(
    'Uma rubrica de um holerite. Holerites entregues só como PDF não têm rubricas.',
    'One item of a payslip. Payslips delivered only as a PDF have none.',
    'Un concepto de un recibo. Los recibos entregados solo como PDF no tienen conceptos.',
  ),
  ...common,
  permissions: [follow, view],
  columns: {
    ...deliveryColumns(payslipKind),
    code: { header: text('Código', 'Code', 'Código'), type: 'text', width: 8 },
    item: { header: text('Rubrica', 'Item', 'Concepto'), type: 'text' },
    reference: { header: text('Referência', 'Reference', 'Referencia'), type: 'text', width: 12 },
    earnings,
    advances,
    deductions,
    informative: { header: text('Informativo', 'Informative', 'Informativo'), type: 'money' },
  },
  select: (context, criteria) => ({
    values: {
      ...deliveryValues(context),
      code: sql`item.code`,
      item: sql`item.description`,
      reference: sql`item.reference`,
      ...earnedOrAdvanced(sql`item.earning`),
      deductions: sql`item.deduction`,
      informative: sql`item.informative`,
    },
    keys: workerKeys,
    from: currentDeliveries(context, payslipKind, criteria, eachItem),
  }),
  reports: [
    {
      id: 'payroll-by-item',
      title: text('Folha por rubrica', 'Payroll by item', 'Nómina por concepto'),
      description: text(
        'O total de cada rubrica, por empresa e tipo de folha. Holerites só em PDF ficam de fora.',
        "Each item's total, by company and type of payroll. Payslips that are only a PDF are left out.",
        'El total de cada concepto, por empresa y tipo de nómina. Los recibos solo en PDF quedan fuera.',
      ),
      columns: ['company', 'variant', 'code', 'item', 'count', 'earnings', 'advances', 'deductions'],
      groupBy: ['company', 'variant', 'code', 'item'],
      totals: true,
      period: 'last-month',
    },
  ],
});

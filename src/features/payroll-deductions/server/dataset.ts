import { eq, sql } from 'drizzle-orm';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { text } from '../../../rules/language.ts';
import { associationPartners, memberships } from '../../association/server/tables.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { kindNames, stateNames } from '../locales/reports.ts';
import { deductionPermissions } from '../schemas.ts';
import { deductionFiles, deductionLines } from './tables.ts';

const title = text('Descontos em folha', 'Payroll deductions', 'Descuentos en nómina');

export const deductionsDataset = offerDataset({
  id: 'deduction-lines',
  title,
  description: text(
    'A mensalidade ou a consignação de um sócio em uma competência.',
    "One member's dues or loan deduction in a month.",
    'La cuota social o la consignación de un socio en un período.',
  ),
  roles: ['ASSEMAT'],
  permissions: [deductionPermissions.view],
  period: { unit: 'month', label: commonHeaders.month },
  columns: {
    period: { header: commonHeaders.month, type: 'month' },
    company: { header: commonHeaders.company, type: 'text' },
    member: { header: text('Sócio', 'Member', 'Socio'), type: 'text' },
    registration: { header: commonHeaders.registration, type: 'text', width: 12 },
    cpf: { header: commonHeaders.cpf, type: 'identity' },
    kind: { header: text('Tipo', 'Type', 'Tipo'), type: 'code', words: kindNames },
    state: { header: commonHeaders.state, type: 'code', words: stateNames },
    asked: { header: text('Pedido', 'Asked', 'Pedido'), type: 'money' },
    deducted: { header: text('Descontado', 'Deducted', 'Descontado'), type: 'money' },
    awaited: { header: stateNames.waiting, type: 'money' },
    difference: { header: text('Diferença', 'Difference', 'Diferencia'), type: 'money' },
  },
  select: (context, { inMonths }) => ({
    values: {
      period: deductionFiles.period,
      company: associationPartners.companyName,
      member: memberships.name,
      registration: memberships.registration,
      cpf: memberships.cpf,
      kind: deductionLines.kind,
      state: deductionLines.state,
      asked: deductionLines.asked,
      deducted: sql`coalesce(${deductionLines.deducted}, 0)`,
      awaited: sql`case when ${deductionLines.deducted} is null then ${deductionLines.asked} else 0 end`,
      difference: sql`coalesce(${deductionLines.deducted} - ${deductionLines.asked}, 0)`,
    },
    keys: { company: associationPartners.id, member: memberships.personId },
    from: sql`${deductionFiles}
      join ${deductionLines} on ${ofCustomer(context, deductionLines, eq(deductionLines.fileId, deductionFiles.id))}
      join ${memberships} on ${ofCustomer(context, memberships, eq(memberships.id, deductionLines.membershipId))}
      join ${associationPartners} on ${ofCustomer(context, associationPartners, eq(associationPartners.id, deductionFiles.partnerId))}
      where ${ofCustomer(context, deductionFiles, inMonths(deductionFiles.period))}`,
  }),
  reports: [
    {
      id: 'deductions',
      title,
      description: text(
        'O que foi pedido a cada empresa e o que os holerites descontaram.',
        'What each company was asked for and what its payslips deducted.',
        'Lo que se pidió a cada empresa y lo que descontaron los recibos.',
      ),
      columns: ['period', 'company', 'kind', 'count', 'asked', 'deducted', 'awaited', 'difference'],
      groupBy: ['period', 'company', 'kind'],
      totals: true,
      period: 'last-3-months',
    },
    {
      id: 'deduction-differences',
      title: text('Diferenças nos descontos', 'Differences in deductions', 'Diferencias en los descuentos'),
      description: text(
        'Os sócios de quem a folha descontou menos, mais ou nada.',
        'The members from whom payroll deducted less, more or nothing.',
        'Los socios a quienes la nómina descontó menos, más o nada.',
      ),
      columns: ['period', 'company', 'member', 'kind', 'state', 'asked', 'deducted', 'difference'],
      filters: [{ column: 'state', operator: 'is', values: ['short', 'missed', 'over'] }],
      totals: true,
      period: 'last-3-months',
    },
  ],
});

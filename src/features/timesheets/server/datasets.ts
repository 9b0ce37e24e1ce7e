import { and, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { text } from '../../../rules/language.ts';
import type { TimeTotals } from '../../../rules/time/figures.ts';
import { type Criteria, commonHeaders, offerDataset } from '../../reports/server/index.ts';
import {
  joinTermsOn,
  joinWorker,
  placeColumns,
  placeValues,
  workerColumns,
  workerKeys,
  workerValues,
} from '../../workers/server/index.ts';
import { stageNames } from '../locales/reports.ts';
import { timesheetPermissions } from '../schemas.ts';
import { timesheetsInScope } from './select-timesheets.ts';
import { timesheets } from './tables.ts';

const common = {
  roles: ['RH', 'GESTOR'],
  permissions: [timesheetPermissions.follow],
  period: { unit: 'month', label: commonHeaders.month },
  byCompany: true,
} as const;

const sheetColumns = {
  period: { header: commonHeaders.month, type: 'month' },
  ...workerColumns,
  ...placeColumns,
  stage: { header: commonHeaders.state, type: 'code', words: stageNames },
} as const;
const overtime = { header: text('Horas extras', 'Overtime', 'Horas extra'), type: 'minutes' } as const;

const sheetValues = (context: ActorContext) => ({
  period: timesheets.period,
  ...workerValues,
  ...placeValues(context),
  stage: timesheets.stage,
});

function sheets(context: ActorContext, { inMonths, companyId }: Criteria, joins?: SQL): SQL {
  return sql`${timesheets} ${joinWorker(context, timesheets)} ${joinTermsOn(context, timesheets.lastDay)} ${joins}
    where ${and(timesheetsInScope(context.actor), inMonths(timesheets.period), equalsIfGiven(timesheets.companyId, companyId))}`;
}

const total = (figure: keyof TimeTotals): SQL => sql`(${timesheets.totals} ->> ${figure}::text)::int`;

export const timesheetsDataset = offerDataset({
  id: 'timesheets',
  title: text('Totais do ponto', 'Timesheet totals', 'Totales de asistencia'),
  description: text(
    'O espelho calculado de um contrato em uma competência.',
    "One contract's calculated timesheet for a month.",
    'El reporte de asistencia calculado de un contrato en un período.',
  ),
  ...common,
  columns: {
    ...sheetColumns,
    expected: { header: text('Horas previstas', 'Expected hours', 'Horas previstas'), type: 'minutes' },
    worked: { header: text('Horas trabalhadas', 'Hours worked', 'Horas trabajadas'), type: 'minutes' },
    overtime,
    night: { header: text('Horas noturnas', 'Night hours', 'Horas nocturnas'), type: 'minutes' },
    absentDays: { header: text('Dias de falta', 'Days absent', 'Días de falta'), type: 'integer' },
    missing: { header: text('Faltas e atrasos', 'Absence and lateness', 'Faltas y atrasos'), type: 'minutes' },
    excused: { header: text('Horas abonadas', 'Excused hours', 'Horas justificadas'), type: 'minutes' },
    missingRate: {
      header: text('% de faltas e atrasos', '% absent or late', '% de faltas y atrasos'),
      type: 'percent',
      total: { ratio: ['missing', 'expected'] },
    },
    restDaysLost: { header: text('DSR perdidos', 'DSR days lost', 'DSR perdidos'), type: 'integer' },
    incompleteDays: { header: text('Dias incompletos', 'Incomplete days', 'Días incompletos'), type: 'integer' },
    bankCredit: { header: text('Crédito no banco', 'Bank credit', 'Crédito en el banco'), type: 'minutes' },
    bankDebit: { header: text('Débito no banco', 'Bank debit', 'Débito en el banco'), type: 'minutes' },
  },
  select: (context, criteria) => ({
    values: {
      ...sheetValues(context),
      expected: total('expected'),
      worked: total('workedClock'),
      overtime: total('overtimeMinutes'),
      night: total('nightReduced'),
      absentDays: total('absentDays'),
      missing: total('missing'),
      excused: total('excused'),
      missingRate: sql`100.0 * ${total('missing')} / nullif(${total('expected')}, 0)`,
      restDaysLost: total('restDaysLost'),
      incompleteDays: total('incompleteDays'),
      bankCredit: total('bankCredit'),
      bankDebit: total('bankDebit'),
    },
    keys: workerKeys,
    from: sheets(context, criteria),
  }),
  reports: [
    {
      id: 'absences',
      title: text('Faltas e atrasos', 'Absences and lateness', 'Faltas y atrasos'),
      description: text(
        'Quem teve horas não abonadas, e quanto elas são do previsto.',
        'Who had unexcused hours, and what share of the expected they are.',
        'Quién tuvo horas no justificadas, y qué parte son de lo previsto.',
      ),
      columns: ['period', 'company', 'worker', 'allocation', 'absentDays', 'missing', 'excused', 'missingRate'],
      filters: [{ column: 'missing', operator: 'at-least', values: [1] }],
      totals: true,
    },
  ],
});

const eachRate = sql`cross join lateral jsonb_to_recordset(${timesheets.totals} -> 'overtime') rate (percent numeric, minutes int)`;

export const overtimeDataset = offerDataset({
  id: 'overtime',
  title: overtime.header,
  description: text(
    'As horas extras de um espelho com um mesmo adicional.',
    "A timesheet's overtime at one premium.",
    'Las horas extra de un reporte de asistencia con un mismo recargo.',
  ),
  ...common,
  columns: { ...sheetColumns, premium: { header: text('Adicional', 'Premium', 'Recargo'), type: 'percent' }, overtime },
  select: (context, criteria) => ({
    values: { ...sheetValues(context), premium: sql`rate.percent`, overtime: sql`rate.minutes` },
    keys: workerKeys,
    from: sheets(context, criteria, eachRate),
  }),
  reports: [
    {
      id: 'overtime',
      title: overtime.header,
      description: text(
        'As horas a pagar de cada trabalhador, por adicional. As que foram para o banco ficam de fora.',
        "Each worker's hours to be paid, by premium. Those that went to the bank are left out.",
        'Las horas a pagar de cada trabajador, por recargo. Las que fueron al banco quedan fuera.',
      ),
      columns: ['period', 'company', 'worker', 'allocation', 'premium', 'overtime'],
      totals: true,
    },
  ],
});

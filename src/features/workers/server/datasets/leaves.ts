import { and, sql } from 'drizzle-orm';
import { equalsIfGiven } from '../../../../platform/server/database/conditions.ts';
import type { Offer } from '../../../../platform/server/feature.ts';
import { text } from '../../../../rules/language.ts';
import { offerDataset } from '../../../reports/server/index.ts';
import { leaveNames } from '../../locales/reports.ts';
import { workerPermissions } from '../../schemas.ts';
import { leaveDuring } from '../leaves.ts';
import {
  joinNames,
  joinTermsOn,
  placeColumns,
  placeValues,
  workerColumns,
  workerKeys,
  workerValues,
} from '../report-columns.ts';
import { contractsInScope } from '../scope.ts';
import { contractLeaves, contracts } from '../tables.ts';
import type { Audience } from './audience.ts';

const { startDate, endDate } = contractLeaves;

export const leavesDataset = ({ prefix, role, view }: Audience): Offer =>
  offerDataset({
    id: `${prefix}leaves`,
    title: text('Afastamentos e férias', 'Leave and vacations', 'Licencias y vacaciones'),
    description: text(
      'Um afastamento, ou umas férias, com ao menos um dia no período.',
      'A leave or a vacation with at least one day in the period.',
      'Una licencia, o unas vacaciones, con al menos un día en el período.',
    ),
    roles: [role],
    permissions: [view],
    period: { unit: 'day', label: text('Ausente no período', 'Away during', 'Ausente en el período') },
    byCompany: true,
    columns: {
      ...workerColumns,
      ...placeColumns,
      type: {
        header: text('Motivo', 'Reason', 'Motivo'),
        type: 'code',
        words: leaveNames,
        permission: workerPermissions.sensitive,
        sensitive: true,
      },
      startDate: { header: text('Primeiro dia', 'First day', 'Primer día'), type: 'day' },
      endDate: { header: text('Último dia', 'Last day', 'Último día'), type: 'day' },
      days: { header: text('Dias no período', 'Days in the period', 'Días en el período'), type: 'integer' },
    },
    select: (context, { from, to, companyId }) => ({
      values: {
        ...workerValues,
        ...placeValues(context),
        type: contractLeaves.type,
        startDate,
        endDate: sql`least(${endDate}, ${contracts.terminationDate})`,
        days: sql`least(${endDate}, ${contracts.terminationDate}, ${to}::date) - greatest(${startDate}, ${from}::date) + 1`,
      },
      keys: workerKeys,
      from: sql`${contracts} join ${contractLeaves} on ${leaveDuring(from, to)}
        ${joinNames(context)} ${joinTermsOn(context, startDate)}
        where ${and(contractsInScope(context.actor), equalsIfGiven(contracts.companyId, companyId))}`,
    }),
    reports: [
      {
        id: `${prefix}days-away`,
        title: text('Dias de afastamento e férias', 'Days of leave and vacation', 'Días de licencia y vacaciones'),
        description: text(
          'Quem esteve fora e por quantos dias corridos, sem o motivo.',
          'Who was away and for how many calendar days, without the reason.',
          'Quién estuvo fuera y por cuántos días corridos, sin el motivo.',
        ),
        columns: ['company', 'worker', 'allocation', 'startDate', 'endDate', 'days'],
        totals: true,
      },
    ],
  });

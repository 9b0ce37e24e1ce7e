import { eq, inArray, type SQL, sql } from 'drizzle-orm';
import { equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { text } from '../../../rules/language.ts';
import { openStates } from '../../approvals/schemas.ts';
import { visibleToActor } from '../../approvals/server/index.ts';
import { approvals } from '../../approvals/server/tables.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { joinWorker, workerColumns, workerKeys, workerValues } from '../../workers/server/index.ts';
import { stateNames } from '../locales/reports.ts';
import { typeNames } from '../locales/server.ts';
import { requestPermissions } from '../schemas.ts';
import { requestApprovals } from './approval-kind.ts';
import { requests } from './tables.ts';

const title = text('Solicitações', 'Requests', 'Solicitudes');
const filedOn = text('Aberta em', 'Filed', 'Abierta el');

const isOpen = inArray(approvals.state, [...openStates]);
const isFinished = eq(approvals.state, 'finished');
const oneIf = (condition: SQL): SQL => sql`(${condition})::int`;

export const requestsDataset = offerDataset({
  id: 'requests',
  title,
  description: text(
    'Uma solicitação, sem o texto nem os anexos.',
    'A request, without its words or attachments.',
    'Una solicitud, sin el texto ni los adjuntos.',
  ),
  roles: ['RH', 'GESTOR'],
  permissions: [requestPermissions.follow],
  period: { unit: 'day', label: filedOn },
  byCompany: true,
  columns: {
    code: { header: text('Número', 'Number', 'Número'), type: 'integer', total: 'none' },
    type: { header: text('Tipo', 'Type', 'Tipo'), type: 'code', words: typeNames },
    ...workerColumns,
    state: { header: commonHeaders.state, type: 'code', words: stateNames },
    filedAt: { header: filedOn, type: 'instant' },
    closedAt: { header: text('Encerrada em', 'Closed', 'Cerrada el'), type: 'instant' },
    open: { header: text('Em aberto', 'Open', 'Abiertas'), type: 'integer' },
    finished: { header: text('Finalizadas', 'Finished', 'Finalizadas'), type: 'integer' },
    cancelled: { header: text('Canceladas', 'Cancelled', 'Canceladas'), type: 'integer' },
    daysToFinish: {
      header: text('Dias até finalizar', 'Days to finish', 'Días hasta finalizar'),
      type: 'decimal',
      total: 'average',
    },
  },
  select: async (context, { atInstants, companyId }) => ({
    values: {
      ...workerValues,
      code: requests.code,
      type: requests.type,
      state: approvals.state,
      filedAt: requests.createdAt,
      closedAt: sql`case when not ${isOpen} then ${approvals.waitingSince} end`,
      open: oneIf(isOpen),
      finished: oneIf(isFinished),
      cancelled: oneIf(eq(approvals.state, 'cancelled')),
      daysToFinish: sql`case when ${isFinished}
        then round(extract(epoch from ${approvals.waitingSince} - ${requests.createdAt})::numeric / 86400, 2) end`,
    },
    keys: workerKeys,
    from: sql`${requests} join ${approvals} on ${ofCustomer(context, approvals, eq(approvals.id, requests.id))}
      ${joinWorker(context, requests)} where ${ofCustomer(
        context,
        requests,
        await visibleToActor(context, requestApprovals),
        atInstants(requests.createdAt),
        equalsIfGiven(requests.companyId, companyId),
      )}`,
  }),
  reports: [
    {
      id: 'requests',
      title,
      description: text(
        'Cada solicitação aberta no período, e em que pé está.',
        'Each request filed in the period, and where it stands.',
        'Cada solicitud abierta en el período, y cómo está.',
      ),
      columns: ['code', 'type', 'company', 'worker', 'state', 'filedAt', 'closedAt', 'daysToFinish'],
    },
    {
      id: 'requests-by-type',
      title: text('Solicitações por tipo', 'Requests by type', 'Solicitudes por tipo'),
      description: text(
        'Quantas foram abertas, finalizadas e canceladas, e a média de dias até finalizar.',
        'How many were filed, finished and cancelled, and the average days to finish.',
        'Cuántas se abrieron, finalizaron y cancelaron, y el promedio de días hasta finalizar.',
      ),
      columns: ['company', 'type', 'count', 'open', 'finished', 'cancelled', 'daysToFinish'],
      groupBy: ['company', 'type'],
      totals: true,
    },
  ],
});

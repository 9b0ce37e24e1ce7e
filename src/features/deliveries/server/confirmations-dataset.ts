import { type SQL, sql } from 'drizzle-orm';
import type { Offer } from '../../../platform/server/feature.ts';
import { fill, type Text, text } from '../../../rules/language.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { workerKeys } from '../../workers/server/index.ts';
import { report, stateNames } from '../locales/server.ts';
import type { DeliveryKind } from './delivery-kind.ts';
import { currentDeliveries, deliveryColumns, deliveryValues } from './delivery-rows.ts';
import { isPending } from './select-deliveries.ts';
import { deliveries, deliveryBatches } from './tables.ts';

const { pending: _pending, unanswered: _unanswered, ...states } = stateNames;
const oneIf = (condition: SQL): SQL => sql`(${condition})::int`;

export function confirmationsDataset(kind: DeliveryKind): Offer {
  const named = (title: Text): Text => fill(title, { kind: kind.name });
  const proof = { permission: kind.permissions.report };
  return offerDataset({
    id: `${kind.id}-confirmations`,
    title: named(text('{kind}: confirmações', '{kind}: confirmations', '{kind}: confirmaciones')),
    description: text(
      'A versão atual de um documento, com a resposta do trabalhador.',
      "A document's current version, with the worker's answer.",
      'La versión actual de un documento, con la respuesta del trabajador.',
    ),
    roles: ['RH', 'GESTOR'],
    permissions: [kind.permissions.follow],
    ...(!kind.yearly && { period: { unit: 'month', label: commonHeaders.month } }),
    byCompany: true,
    columns: {
      ...deliveryColumns(kind),
      version: { header: report.version, type: 'integer', total: 'none' },
      state: { header: report.state, type: 'code', words: states },
      publishedAt: { header: report.publishedAt, type: 'instant' },
      readAt: { header: report.readAt, type: 'instant' },
      confirmedAt: { header: report.confirmedAt, type: 'instant' },
      ip: { header: report.ip, type: 'text', width: 17, ...proof },
      message: { header: report.message, type: 'text', width: 40, sensitive: true, ...proof },
      asked: { header: text('A confirmar', 'To be confirmed', 'Por confirmar'), type: 'integer' },
      agreed: { header: text('Concordaram', 'Agreed', 'Aceptaron'), type: 'integer' },
      disputed: { header: text('Contestaram', 'Disputed', 'Objetaron'), type: 'integer' },
      pending: { header: stateNames.pending, type: 'integer' },
      agreedRate: {
        header: text('% que concordou', '% agreed', '% que aceptó'),
        type: 'percent',
        total: { ratio: ['agreed', 'asked'] },
      },
    },
    select: (context, criteria) => ({
      values: {
        ...deliveryValues(context),
        version: deliveries.version,
        state: deliveries.state,
        publishedAt: deliveryBatches.publishedAt,
        readAt: deliveries.readAt,
        confirmedAt: deliveries.confirmedAt,
        ip: deliveries.confirmationIp,
        message: deliveries.confirmationMessage,
        asked: oneIf(sql`${deliveries.state} <> 'archived'`),
        agreed: oneIf(sql`${deliveries.state} = 'agreed'`),
        disputed: oneIf(sql`${deliveries.state} = 'disputed'`),
        pending: oneIf(isPending),
        agreedRate: sql`case ${deliveries.state} when 'agreed' then 100 when 'archived' then null else 0 end`,
      },
      keys: workerKeys,
      from: currentDeliveries(context, kind, criteria),
    }),
    reports: [
      {
        id: `${kind.id}-confirmations`,
        title: named(text('{kind}: quem confirmou', '{kind}: who confirmed', '{kind}: quién confirmó')),
        description: text(
          'Quem leu, concordou ou contestou, e quando.',
          'Who read, agreed or disputed, and when.',
          'Quién leyó, aceptó u objetó, y cuándo.',
        ),
        columns: ['period', 'company', 'worker', 'variant', 'state', 'readAt', 'confirmedAt'],
        period: 'last-month',
      },
      {
        id: `${kind.id}-confirmation-totals`,
        title: named(
          text('{kind}: resumo das confirmações', '{kind}: confirmation totals', '{kind}: resumen de confirmaciones'),
        ),
        description: text(
          'Quantos concordaram, contestaram ou ainda não responderam, por empresa.',
          'How many agreed, disputed or have yet to answer, by company.',
          'Cuántos aceptaron, objetaron o aún no respondieron, por empresa.',
        ),
        columns: ['period', 'company', 'asked', 'agreed', 'disputed', 'pending', 'agreedRate'],
        groupBy: ['period', 'company'],
        totals: true,
        period: 'last-3-months',
      },
    ],
  });
}

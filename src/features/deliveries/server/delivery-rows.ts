import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { text } from '../../../rules/language.ts';
import { type Criteria, commonHeaders, type ReportColumn, yesOrNo } from '../../reports/server/index.ts';
import { joinWorker, placeColumns, placeValues, workerColumns, workerValues } from '../../workers/server/index.ts';
import { report } from '../locales/server.ts';
import type { DeliveryKind } from './delivery-kind.ts';
import { itsBatch, visibleTo } from './select-deliveries.ts';
import { deliveries, deliveryBatches } from './tables.ts';

// What the datasets of every delivered kind share.

type ColumnId = 'period' | 'variant' | 'hidden' | keyof typeof workerColumns | keyof typeof placeColumns;

export const deliveryColumns = (kind: DeliveryKind): Record<ColumnId, ReportColumn<never>> => ({
  period: kind.yearly
    ? { header: report.year, type: 'text', width: 6 }
    : { header: commonHeaders.month, type: 'month' },
  variant: { header: report.variant, type: 'code', words: kind.variants.names },
  ...workerColumns,
  ...placeColumns,
  hidden: {
    header: text('Oculto', 'Hidden', 'Oculto'),
    type: 'code',
    words: yesOrNo,
    permission: kind.permissions.edit,
  },
});

export const deliveryValues = (context: ActorContext) => ({
  period: deliveries.period,
  variant: deliveries.variant,
  ...workerValues,
  ...placeValues(context, deliveries),
  hidden: deliveries.hidden,
});

export const summaryAmount = (field: string): SQL => sql`(${deliveries.summary} ->> ${field}::text)::bigint`;

/** The current version of each document that the actor may list, with any further joins. */
export function currentDeliveries(context: ActorContext, kind: DeliveryKind, criteria: Criteria, joins?: SQL): SQL {
  const wanted = and(
    eq(deliveries.standing, 'current'),
    kind.yearly ? undefined : criteria.inMonths(deliveries.period),
    equalsIfGiven(deliveries.companyId, criteria.companyId),
  );
  return sql`${deliveries} join ${deliveryBatches} on ${itsBatch} ${joinWorker(context, deliveries)} ${joins}
    where ${visibleTo(context, kind, wanted)}`;
}

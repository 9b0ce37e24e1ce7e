import { and, eq, gte, lte } from 'drizzle-orm';
import { inScope, may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { formatDay, formatInstant, formatPeriod } from '../../../rules/calendar.ts';
import { groupBy } from '../../../rules/group-by.ts';
import { text } from '../../../rules/language.ts';
import { approvals } from '../../approvals/server/tables.ts';
import { canonicalJson } from '../../evidence/server/index.ts';
import { type BundleItem, type BundleScope, bundleSources, nameOf } from '../../evidence-bundles/server/index.ts';
import { bundledAdjustments, type ShownAdjustment } from '../../punches/server/index.ts';
import { type AdjustmentEnding, adjustmentPermissions } from '../../time-adjustments/schemas.ts';
import { type Adjustment, timeAdjustments } from '../../time-adjustments/server/tables.ts';
import { timesheetPermissions } from '../../timesheets/schemas.ts';
import { timesheetsInScope } from '../../timesheets/server/index.ts';
import { timesheets } from '../../timesheets/server/tables.ts';
import type { EventAct } from '../schemas.ts';
import { timesheetEvents } from './tables.ts';

const endingNames: Record<AdjustmentEnding, string> = { denied: 'Negado', withdrawn: 'Cancelado', revoked: 'Revogado' };
const actNames: Record<EventAct, string> = {
  sent: 'Enviou',
  approved: 'Aprovou',
  returned: 'Devolveu',
  closed: 'Fechou',
  'closed-unconfirmed': 'Fechou sem a confirmação do trabalhador',
  reopened: 'Reabriu',
};
const historyColumns = [
  { header: 'Quando (Brasília)', width: 3 },
  { header: 'Quem', width: 4 },
  { header: 'O quê', width: 3 },
  { header: 'Motivo', width: 5 },
];

function whatOf({ type, wallTimes, startDate, endDate, startTime, endTime }: Adjustment): string {
  const times = wallTimes.map((wallTime) => wallTime.slice(11, 16)).join(', ');
  if (type === 'manual-entry') return `Inclusão de ${times}`;
  if (type === 'disregard') return `Desconsideração de ${times}`;
  const hours = startTime ? `, das ${startTime} às ${endTime}` : '';
  return `Justificativa de ausência${endDate > startDate ? ` até ${formatDay(endDate)}` : ''}${hours}`;
}

/** A reason about health is for the worker alone. A taker gets only what was accepted, and no reason. */
async function readAdjustments(context: ActorContext, scope: BundleScope): Promise<ShownAdjustment[]> {
  const { contracts, from, to, audience } = scope;
  const { id, contractId, startDate, endDate } = timeAdjustments;
  const ids = contracts.map((contract) => contract.id);
  const accepted = audience === 'taker' ? eq(approvals.state, 'finished') : undefined;
  const rows = await context.db
    .select({ row: timeAdjustments, state: approvals.state })
    .from(timeAdjustments)
    .innerJoin(approvals, ofCustomer(context, approvals, eq(approvals.id, id), accepted))
    .where(and(inScope(context.actor, timeAdjustments), anyOf(contractId, ids), gte(endDate, from), lte(startDate, to)))
    .orderBy(startDate, id);
  return rows.map(({ row, state }) => {
    const showsReason = audience === 'worker' || (audience === 'staff' && !row.sensitive);
    const span = contracts
      .find((contract) => contract.id === row.contractId)
      ?.spans.find((one) => one.from <= row.endDate && row.startDate <= one.to);
    // One that began before the days asked for stands on the first of them.
    const day = span && span.from > row.startDate ? span.from : row.startDate;
    const unaccepted = state === 'cancelled' ? endingNames[row.ending ?? 'denied'] : 'Sem decisão';
    return {
      ...{ contractId: row.contractId, day, what: whatOf(row) },
      state: state === 'finished' ? 'Aceito' : unaccepted,
      reason: showsReason ? [row.reasonName, row.text].filter(Boolean).join(': ') : 'Reservado',
      disregards: state === 'finished' ? row.punchId : null,
    };
  });
}

/** Each timesheet's history, with the figures that its worker sent and the evidence of sending them. */
async function items(context: ActorContext, { contracts, from, to }: BundleScope): Promise<BundleItem[]> {
  const { id, contractId, period, firstDay, lastDay } = timesheets;
  const ids = contracts.map((contract) => contract.id);
  const rows = await context.db
    .select({ contractId, period, event: timesheetEvents })
    .from(timesheets)
    .innerJoin(timesheetEvents, ofCustomer(context, timesheetEvents, eq(timesheetEvents.timesheetId, id)))
    .where(and(timesheetsInScope(context.actor), anyOf(contractId, ids), gte(lastDay, from), lte(firstDay, to)))
    .orderBy(period, timesheetEvents.id);

  return groupBy(rows, ({ event }) => event.timesheetId).flatMap((history): BundleItem | [] => {
    const [sheet] = history;
    const contract = contracts.find((one) => one.id === sheet.contractId);
    if (!contract) return [];
    const events = history.map(({ event }) => event);
    const subjects = events.flatMap(({ id: eventId, act, digest }) =>
      act === 'sent' && digest ? { id: eventId, sha256: digest, implies: act } : [],
    );
    const sent = events.flatMap(({ digest, figures }) =>
      digest && figures && subjects.some(({ sha256 }) => sha256 === digest)
        ? { name: 'apuracao-enviada.json', text: canonicalJson(figures), sha256: digest }
        : [],
    );
    const lines = events.map(({ at, actorName, forName, act, reason }) => [
      ...[formatInstant(at), forName ? `${actorName}, por ${forName}` : actorName],
      ...[actNames[act], reason ?? ''],
    ]);
    const title = `Envio e aprovação do ponto · ${formatPeriod(sheet.period, 'pt-BR')}`;
    const report = { title, subtitle: nameOf(contract), blocks: [{ columns: historyColumns, rows: lines }] };
    const files = [{ name: 'historico.pdf', report }, ...sent];
    return { contractId: contract.id, title, day: sheet.period, files, subjects };
  });
}

export const timeInBundles: Offer[] = [
  bundledAdjustments.offer({ permission: adjustmentPermissions.view, read: readAdjustments }),
  bundleSources.offer({
    section: text('Fechamento do ponto', 'Timesheet approvals', 'Cierre de asistencia'),
    permissions: [timesheetPermissions.view],
    notForTakers: true,
    allows: ({ actor }) => may(actor, timesheetPermissions.view),
    items,
  }),
];

import { eq, gte, lte } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { text } from '../../../rules/language.ts';
import type { EntryKind } from '../../../rules/vacation-balance.ts';
import { countDays } from '../../../rules/vacation-dates.ts';
import {
  type BundleItem,
  type BundleScope,
  type BundleSource,
  covers,
  nameOf,
  type ReportBlock,
} from '../../evidence-bundles/server/index.ts';
import { leaveDuring } from '../../workers/server/index.ts';
import { contractLeaves, contracts } from '../../workers/server/tables.ts';
import { type VacationOrigin, type VacationState, vacationPermissions } from '../schemas.ts';
import { vacationEntries, vacations } from './tables.ts';

interface Line {
  contractId: string;
  startDate: string;
  endDate: string | null;
  /** Null for one that is only on the worker's record, as after an import. */
  vacation: typeof vacations.$inferSelect | null;
}

const stateNames: Record<VacationState, string> = {
  reserved: 'Aguardando decisão',
  scheduled: 'Programadas',
  released: 'Pedido devolvido ou cancelado',
  cancelled: 'Canceladas',
};
const originNames: Record<VacationOrigin, string> = { request: 'Pedido', individual: 'RH', collective: 'Coletivas' };
const entryNames: Record<EntryKind, string> = {
  opening: 'Gozo anterior ao saldo inicial',
  'opening-sale': 'Abono anterior ao saldo inicial',
  'opening-absences': 'Faltas do saldo inicial',
  absences: 'Faltas injustificadas',
  adjustment: 'Ajuste',
  reserved: 'Reserva de férias',
  'reserved-sale': 'Reserva de abono',
  taken: 'Férias',
  sold: 'Abono',
};
const columnsOf = (widths: Record<string, number>): { header: string; width: number }[] =>
  Object.entries(widths).map(([header, width]) => ({ header, width }));
const lineColumns = columnsOf({ Início: 2, Fim: 2, Dias: 1, Abono: 1.3, Origem: 2, Situação: 4 });
const entryColumns = columnsOf({ Em: 2, 'Período aquisitivo': 2, Lançamento: 3, Dias: 1, Por: 3, Observação: 4 });

async function readLines(context: ActorContext, ids: string[], { from, to, audience }: BundleScope): Promise<Line[]> {
  const { contractId, startDate, endDate, type } = contractLeaves;
  const leaves = await context.db
    .select({ contractId, startDate, endDate })
    .from(contracts)
    .innerJoin(contractLeaves, leaveDuring(from, to))
    .where(ofCustomer(context, contracts, anyOf(contracts.id, ids), eq(type, 'vacation')));
  const inPeriod = [lte(vacations.startDate, to), gte(vacations.endDate, from)];
  const scheduled = audience === 'taker' ? eq(vacations.state, 'scheduled') : undefined;
  const known = await context.db
    .select()
    .from(vacations)
    .where(ofCustomer(context, vacations, anyOf(vacations.contractId, ids), ...inPeriod, scheduled))
    .orderBy(vacations.id);
  const keyOf = (line: Omit<Line, 'vacation'>): string => `${line.contractId} ${line.startDate}`;
  const taken = new Set(known.filter(({ state }) => state === 'scheduled').map(keyOf));
  return [
    ...known.map((vacation) => ({ ...vacation, vacation })),
    ...leaves.filter((leave) => !taken.has(keyOf(leave))).map((leave) => ({ ...leave, vacation: null })),
  ].sort((one, other) => one.startDate.localeCompare(other.startDate));
}

const lineRow = ({ startDate, endDate, vacation }: Line): string[] => [
  formatDay(startDate),
  ...(endDate ? [formatDay(endDate), String(countDays(startDate, endDate))] : ['', '']),
  ...(vacation
    ? [String(vacation.soldDays), originNames[vacation.origin], stateNames[vacation.state]]
    : ['', 'Cadastro', 'Registradas']),
];

const entryRow = (entry: typeof vacationEntries.$inferSelect): string[] => [
  ...[formatDay(dayOf(entry.createdAt)), formatDay(entry.periodStart), entryNames[entry.kind]],
  ...[String(entry.days), entry.actorName ?? '', entry.note ?? ''],
];

/** A taker learns who was away on its days, and nothing of their balance. */
async function items(context: ActorContext, scope: BundleScope): Promise<BundleItem[]> {
  const ids = scope.contracts.map(({ id }) => id);
  const lines = groupsByKey(await readLines(context, ids, scope), (line) => line.contractId);
  const ledger = await context.db
    .select()
    .from(vacationEntries)
    .where(
      ofCustomer(context, vacationEntries, anyOf(vacationEntries.contractId, scope.audience === 'taker' ? [] : ids)),
    )
    .orderBy(vacationEntries.id);
  const entries = groupsByKey(ledger, (entry) => entry.contractId);

  return scope.contracts.flatMap((contract): BundleItem | [] => {
    const away = (lines.get(contract.id) ?? []).filter(({ startDate, endDate }) =>
      contract.spans.some(({ from, to }) => startDate <= to && from <= (endDate ?? to)),
    );
    const written = (entries.get(contract.id) ?? []).filter(
      ({ createdAt, vacationId }) =>
        covers(contract, dayOf(createdAt)) || away.some(({ vacation }) => vacation && vacation.id === vacationId),
    );
    const day = away[0]?.startDate ?? (written[0] && dayOf(written[0].createdAt));
    if (!day) return [];
    const blocks: ReportBlock[] = [{ columns: lineColumns, rows: away.map(lineRow) }];
    if (written.length > 0)
      blocks.push({ heading: 'Lançamentos no saldo' }, { columns: entryColumns, rows: written.map(entryRow) });
    const report = { title: 'Férias', subtitle: nameOf(contract), blocks };
    return { contractId: contract.id, title: report.title, day, files: [{ name: 'ferias.pdf', report }] };
  });
}

export const vacationsInBundles: BundleSource = {
  section: text('Férias', 'Vacations', 'Vacaciones'),
  permissions: [vacationPermissions.view, vacationPermissions.own],
  allows: ({ actor }, audience) =>
    may(actor, audience === 'worker' ? vacationPermissions.own : vacationPermissions.view),
  items,
};

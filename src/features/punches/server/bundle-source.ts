import { between, eq } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { Slot } from '../../../platform/server/feature.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import { formatDay, formatInstant } from '../../../rules/calendar.ts';
import { groupBy, groupsByKey } from '../../../rules/group-by.ts';
import { text } from '../../../rules/language.ts';
import { formatOffset, momentIn, offsetAt, timeAt } from '../../../rules/time/wall-clock.ts';
import {
  type BundleContract,
  type BundleItem,
  type BundleScope,
  type BundleSource,
  covers,
  csvOf,
  nameOf,
  type ReportBlock,
} from '../../evidence-bundles/server/index.ts';
import { postingsOf } from '../../workers/server/index.ts';
import { type OriginalOrigin, punchPermissions } from '../schemas.ts';
import { clocks, punches } from './tables.ts';
import { zoneAt } from './workplace-time.ts';

/** An adjustment, in the words that a bundle shows beside the original punches. */
export interface ShownAdjustment {
  contractId: string;
  day: string;
  what: string;
  state: string;
  reason: string;
  /** The original that no longer counts because of it. */
  disregards: string | null;
}

export const bundledAdjustments = new Slot<{
  permission: Permission;
  read(context: ActorContext, scope: BundleScope): Promise<ShownAdjustment[]>;
}>();

interface ShownPunch {
  id: string;
  contractId: string;
  day: string;
  time: string;
  origin: string;
  /** The rest of its line in the CSV. */
  details: string[];
}

const originNames: Record<OriginalOrigin, string> = {
  clock: 'Relógio',
  spreadsheet: 'Planilha',
  api: 'API',
  phone: 'Celular',
  device: 'Aparelho da empresa',
};
const punchHeaders = [
  'Dia',
  'Hora',
  'Origem',
  'Desconsiderada',
  'Fuso',
  'Sem conexão',
  'Relógio',
  'NSR',
  'Recebida em',
];
const dayColumns = [
  { header: 'Dia', width: 2 },
  { header: 'Marcações originais', width: 9 },
  { header: 'Origem', width: 4 },
];
const adjustmentColumns = [
  { header: 'Dia', width: 2 },
  { header: 'Ajuste', width: 5 },
  { header: 'Situação', width: 2.5 },
  { header: 'Motivo', width: 5.5 },
];
const yesOrNo = (holds: boolean): string => (holds ? 'sim' : 'não');

async function readPunches(context: ActorContext, { contracts, from, to }: BundleScope): Promise<ShownPunch[]> {
  const ids = contracts.map(({ id }) => id);
  const rows = await context.db
    .select({ punch: punches, clock: clocks.number })
    .from(punches)
    .leftJoin(clocks, ofCustomer(context, clocks, eq(clocks.id, punches.clockId)))
    .where(ofCustomer(context, punches, anyOf(punches.contractId, ids), between(punches.day, from, to)))
    .orderBy(punches.at);
  const postingOn = await postingsOf(context, ids);
  return rows.map(({ punch: { id, contractId, day, at, origin, offline, nsr, receivedAt }, clock }) => {
    const zone = zoneAt(postingOn, contractId, at);
    const offset = `UTC${formatOffset(offsetAt(at, zone))}`;
    const details = [offset, yesOrNo(offline), clock ?? '', String(nsr ?? ''), formatInstant(receivedAt)];
    return { id, contractId, day, time: timeAt(momentIn(at, zone)), origin: originNames[origin], details };
  });
}

function itemOf(contract: BundleContract, originals: ShownPunch[], adjustments: ShownAdjustment[]): BundleItem {
  const days = [...originals, ...adjustments].map(({ day }) => day).sort();
  const [first = '', last = ''] = [days[0], days.at(-1)];
  const title = `Marcações de ${formatDay(first)} a ${formatDay(last)}`;
  const disregarded = new Set(adjustments.map(({ disregards }) => disregards));
  const dayRows = groupBy(originals, ({ day }) => day).map((ofDay) => [
    formatDay(ofDay[0].day),
    ofDay.map(({ id, time }) => (disregarded.has(id) ? `(${time})` : time)).join('    '),
    [...new Set(ofDay.map(({ origin }) => origin))].join(', '),
  ]);
  const adjusted = {
    columns: adjustmentColumns,
    rows: adjustments.map(({ day, what, state, reason }) => [formatDay(day), what, state, reason]),
  };
  const blocks: ReportBlock[] = [
    {
      paragraph:
        'Como foram registradas, na hora do local de trabalho. Entre parênteses, as que um ajuste desconsiderou.',
    },
    { columns: dayColumns, rows: dayRows },
    ...(adjustments.length > 0 ? [{ heading: 'Ajustes' }, adjusted] : []),
  ];
  const listed = {
    columns: punchHeaders.map((header) => ({ header })),
    rows: originals.map(({ id, day, time, origin, details }) => [
      ...[formatDay(day), time, origin, yesOrNo(disregarded.has(id))],
      ...details,
    ]),
  };
  return {
    contractId: contract.id,
    title,
    day: first,
    status: `Marcações: ${originals.length}${adjustments.length > 0 ? `\nAjustes: ${adjustments.length}` : ''}`,
    files: [
      { name: 'marcacoes.pdf', report: { title, subtitle: nameOf(contract), blocks } },
      { name: 'marcacoes.csv', make: () => csvOf(listed) },
      ...(adjustments.length > 0 ? [{ name: 'ajustes.csv', make: () => csvOf(adjusted) }] : []),
    ],
  };
}

/** One item for each contract and year. */
async function items(context: ActorContext, scope: BundleScope): Promise<BundleItem[]> {
  const [source] = bundledAdjustments.in(context.services);
  const adjustments = source && may(context.actor, source.permission) ? await source.read(context, scope) : [];
  const rows = groupsByKey([...(await readPunches(context, scope)), ...adjustments], (row) => row.contractId);
  return scope.contracts.flatMap((contract) => {
    const theirs = (rows.get(contract.id) ?? []).filter(({ day }) => covers(contract, day));
    theirs.sort((one, other) => one.day.localeCompare(other.day));
    return groupBy(theirs, ({ day }) => day.slice(0, 4)).map((year) =>
      itemOf(
        contract,
        year.filter((row) => 'time' in row),
        year.filter((row) => 'what' in row),
      ),
    );
  });
}

export const punchesInBundles: BundleSource = {
  section: text('Marcações de ponto', 'Punches', 'Marcaciones'),
  permissions: ({ services }) => [
    punchPermissions.view,
    ...bundledAdjustments.in(services).map((one) => one.permission),
  ],
  allows: ({ actor }, audience) => audience === 'worker' || may(actor, punchPermissions.view),
  leavesOut: ({ services, actor }) =>
    bundledAdjustments.in(services).every(({ permission }) => may(actor, permission))
      ? null
      : text('Ajustes de ponto', 'Time adjustments', 'Ajustes de asistencia'),
  items,
};

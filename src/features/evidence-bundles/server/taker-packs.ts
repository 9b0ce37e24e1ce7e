import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { hasWords } from '../../../platform/server/database/conditions.ts';
import { type Route, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { formatDay, formatPeriod } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { inEach, type Text } from '../../../rules/language.ts';
import { companyUnits } from '../../companies/server/tables.ts';
import { type ArchiveSummary, archiveShape } from '../../downloads/schemas.ts';
import { type ArchiveKind, BuildStopped } from '../../downloads/server/index.ts';
import { gapNames, refuse, words } from '../locales/server.ts';
import {
  bundlePermissions,
  type TakerChecklist,
  type TakerPackInput,
  takerChecklistQuery,
  takerChecklistShape,
  takerPackInput,
  takersQuery,
  takersShape,
} from '../schemas.ts';
import type { BundleGap } from './bundle-source.ts';
import { orderBundle } from './order-bundle.ts';
import type { Plan } from './plan.ts';
import { describeSources, sourcesFor } from './sources.ts';
import { findTakers, type Taker, takerScope } from './taker-roster.ts';
import { writeBundle } from './write-bundle.ts';

const findTaker = async (context: ActorContext, id: string): Promise<Taker | undefined> =>
  (await findTakers(context, eq(companyUnits.id, id)))[0];

const titleOf = ({ name }: Taker, period: string): Text =>
  inEach((language) => [words.takerPack[language], name, formatDay(period)].join(' · '));

async function planPack(context: ActorContext, taker: Taker, period: string): Promise<Plan> {
  const scope = await takerScope(context, taker.id, period);
  const sources = sourcesFor(context, 'taker');
  const gaps: BundleGap[][] = [];
  for (const source of scope.contracts.length > 0 ? sources.allowed : [])
    gaps.push((await source.gaps?.(context, scope)) ?? []);
  return {
    ...sources,
    title: titleOf(taker, period)['pt-BR'],
    facts: [
      ['Tomador', taker.name],
      ['Prestadora', `${taker.companyName}, ${formatTaxId(taker.companyTaxId)}`],
      ['Competência', formatPeriod(period, 'pt-BR')],
      ['Trabalhadores', String(new Set(scope.contracts.map(({ personId }) => personId)).size)],
    ],
    scope,
    gaps: gaps.flat(),
  };
}

export const takerPack: ArchiveKind<TakerPackInput> = {
  id: 'taker-pack',
  path: 'taker-packs',
  screen: '/rh/pacote-tomador',
  permission: bundlePermissions.takerPack,
  most: 20,
  write(build, { takerId, period, volumeMegabytes }) {
    async function planner(context: ActorContext): Promise<Plan> {
      const taker = await findTaker(context, takerId);
      const plan = taker && (await planPack(context, taker, period));
      if (!plan?.scope.contracts.length) throw new BuildStopped('nothing-left');
      return plan;
    }
    return writeBundle(build, planner, volumeMegabytes);
  },
};

async function checklistOf(context: ActorContext, takerId: string, period: string): Promise<TakerChecklist> {
  const { language } = context;
  const plan = await planPack(context, found(await findTaker(context, takerId)), period);
  const byContract = groupsByKey(plan.gaps ?? [], (gap) => gap.contractId);
  const contracts = plan.scope.contracts.map(({ id, personId: workerId, name, registration, spans }) => ({
    ...{ id, workerId, name, registration, spans },
    gaps: (byContract.get(id) ?? []).map(({ kind, title }) => ({
      kind,
      name: gapNames[kind][language],
      title: title?.[language] ?? null,
    })),
  }));
  return { ...describeSources(context, plan), contracts };
}

async function requestPack(context: ActorContext, request: TakerPackInput): Promise<ArchiveSummary> {
  const { takerId, period, volumeMegabytes } = request;
  const taker = found(await findTaker(context, takerId));
  const { contracts } = await takerScope(context, takerId, period);
  if (contracts.length === 0) throw refuse('NOBODY_AT_TAKER', { taker: taker.name, period: formatDay(period) });
  const archive = await orderBundle(context, takerPack, request, titleOf(taker, period), sourcesFor(context, 'taker'));
  await audit(context, {
    action: 'taker-pack.requested',
    subjectId: archive.id,
    companyId: taker.companyId,
    after: { taker: taker.name, period, workers: contracts.length, volumeMegabytes },
  });
  return archive;
}

const access = bundlePermissions.takerPack;

export const takerPackRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/taker-packs/takers',
    summary: "The first 50 takers that match, at the caller's companies",
    access,
    query: takersQuery,
    response: takersShape,
    handle: async (context, { query: { search } }) => ({
      items: await findTakers(context, search ? hasWords(companyUnits.foldedName, search) : undefined),
    }),
  }),
  route({
    method: 'GET',
    path: '/taker-packs/checklist',
    summary: "Who would be in a taker's pack for a month, and what is missing for each",
    access,
    query: takerChecklistQuery,
    response: takerChecklistShape,
    handle: (context, { query }) => checklistOf(context, query.takerId, query.period),
  }),
  route({
    method: 'POST',
    path: '/taker-packs',
    summary: "Have a month's proof for everyone at a taker built into a signed bundle; counts as one download",
    access,
    body: takerPackInput,
    response: archiveShape,
    status: 202,
    handle: (context, { body }) => requestPack(context, body),
  }),
];

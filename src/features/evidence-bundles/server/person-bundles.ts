import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { type Route, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { formatCpf } from '../../../rules/identity.ts';
import { fill, inEach, type Text } from '../../../rules/language.ts';
import { type ArchiveSummary, archiveShape } from '../../downloads/schemas.ts';
import { type ArchiveKind, BuildStopped } from '../../downloads/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse, words } from '../locales/server.ts';
import { type BundleInput, bundleContentsShape, bundleInput, bundlePermissions, ownBundleInput } from '../schemas.ts';
import { findContracts } from './find-contracts.ts';
import { orderBundle } from './order-bundle.ts';
import type { Plan } from './plan.ts';
import { describeSources, sourcesFor } from './sources.ts';
import { writeBundle } from './write-bundle.ts';

const always = { from: '1900-01-01', to: '2999-12-31' };

const audienceOf = ({ actor }: ActorContext): 'worker' | 'staff' => (actor.scope.kind === 'own' ? 'worker' : 'staff');

function periodOf({ from, to }: BundleInput): Text {
  const sentence = from ? (to ? words.between : words.since) : to ? words.until : words.allTime;
  return fill(sentence, { from: formatDay(from ?? always.from), to: formatDay(to ?? always.to) });
}

const titleOf = (name: string, request: BundleInput): Text =>
  inEach((language) => [words.bundle[language], name, periodOf(request)[language]].join(' · '));

async function planBundle(context: ActorContext, request: BundleInput): Promise<Plan> {
  const { workerId, from = always.from, to = always.to } = request;
  const theirs = await findContracts(context, eq(contracts.workerId, workerId));
  const [worker] = theirs;
  if (!worker) throw new BuildStopped('nothing-left');
  const audience = audienceOf(context);
  const whole = theirs.map((contract) => ({ ...contract, spans: [{ from, to }] }));
  return {
    ...sourcesFor(context, audience),
    title: titleOf(worker.name, request)['pt-BR'],
    facts: [
      ['Trabalhador', `${worker.name}, CPF ${formatCpf(worker.cpf)}`],
      ['Período', periodOf(request)['pt-BR']],
      ['Pedido por', `${context.actor.name} (${audience === 'worker' ? 'trabalhador' : 'RH'})`],
    ],
    scope: { contracts: whole, from, to, audience, takerId: null },
    gaps: null,
  };
}

export const staffBundle: ArchiveKind<BundleInput> = {
  id: 'evidence-bundle',
  path: 'evidence-bundles',
  screen: '/rh/dossies',
  permission: bundlePermissions.create,
  most: 20,
  write: (build, request) => writeBundle(build, (context) => planBundle(context, request), request.volumeMegabytes),
};

export const ownBundle: ArchiveKind<BundleInput> = {
  ...staffBundle,
  id: 'own-evidence-bundle',
  path: 'me/evidence-bundles',
  screen: '/trabalhador/dossie',
  permission: bundlePermissions.own,
  most: 3,
};

export async function requestBundle(context: ActorContext, request: BundleInput): Promise<ArchiveSummary> {
  const { workerId, ...choices } = request;
  const theirs = await findContracts(context, eq(contracts.workerId, workerId));
  const { name, companyId } = found(theirs.at(-1));
  if (request.from && request.to && request.to < request.from) throw refuse('BUNDLE_PERIOD_REVERSED');
  const audience = audienceOf(context);
  const kind = audience === 'worker' ? ownBundle : staffBundle;
  const archive = await orderBundle(context, kind, request, titleOf(name, request), sourcesFor(context, audience));
  const action = `${kind.id}.requested` as const;
  await audit(context, { action, subjectId: archive.id, personId: workerId, companyId, after: choices });
  return archive;
}

const contentsRoute = ({ path, permission }: ArchiveKind): Route =>
  route({
    method: 'GET',
    path: `/${path}/contents`,
    summary: "The sections that the caller's bundles hold, and those left out for lack of permission",
    access: permission,
    response: bundleContentsShape,
    handle: async (context) => describeSources(context, sourcesFor(context, audienceOf(context))),
  });

export const bundleRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/evidence-bundles',
    summary: "Have a worker's records of a period built into a signed bundle; counts as one download",
    access: bundlePermissions.create,
    body: bundleInput,
    response: archiveShape,
    status: 202,
    handle: (context, { body }) => requestBundle(context, body),
  }),
  route({
    method: 'POST',
    path: '/me/evidence-bundles',
    summary: "Have one's own records of a period built into a signed bundle; counts as one download",
    access: bundlePermissions.own,
    body: ownBundleInput,
    response: archiveShape,
    status: 202,
    handle: (context, { body }) => requestBundle(context, { ...body, workerId: context.actor.personId }),
  }),
  contentsRoute(staffBundle),
  contentsRoute(ownBundle),
];

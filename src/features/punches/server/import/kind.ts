import { eq, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { found } from '../../../../platform/server/refusal.ts';
import { defaultTimeZone } from '../../../../rules/calendar.ts';
import { groupBy } from '../../../../rules/group-by.ts';
import { type Company, loadEmployers } from '../../../companies/server/index.ts';
import {
  type Candidate,
  type Import,
  type Publication,
  type PunchPack,
  recordsOf,
  type Verdict,
} from '../../../imports/server/index.ts';
import { importRecords } from '../../../imports/server/tables.ts';
import { importReasons } from '../../locales/server.ts';
import { punchPermissions } from '../../schemas.ts';
import { announce } from '../changes.ts';
import { advanceFeeds, later } from '../clock-feeds.ts';
import { markReceived, recordClock } from '../clocks.ts';
import { senderOf } from '../match-numbers.ts';
import { receivePunches, takePunchesTurn } from '../receive-punches.ts';
import { routePunches } from '../route-punches.ts';
import type { Member } from '../staff.ts';
import { instantOfWritten } from '../workplace-time.ts';
import { arrivalOf, employerOf, matchPunches, originOf } from './match.ts';
import { findPlainPacks, receivePlainPacks, verdictOfPlain } from './plain-packs.ts';
import { type Plan, type PunchesImport, verdictOf } from './plan.ts';

type Incoming = Candidate<PunchPack, object>;
type FileOfPlan = NonNullable<Plan['file']>;

/** A clock whose date runs ahead cannot vouch for days that had not come when its file was sent. */
function endOfFile({ fileEnd, statedEnd }: PunchPack, source: Import, company: Company | null): Date {
  const instantOf = ({ at, offset }: PunchPack['fileEnd']): Date =>
    instantOfWritten({ wallTime: at, utcOffset: offset }, company?.timeZone ?? defaultTimeZone);
  const [lastPunch, stated] = [instantOf(fileEnd), instantOf(statedEnd ?? fileEnd)];
  const end = lastPunch > source.createdAt ? stated : later(lastPunch, stated);
  return new Date(Math.min(+end, +source.createdAt));
}

async function receiveFromClock(
  context: ActorContext,
  source: Import,
  company: Company | null,
  incoming: readonly Incoming[],
): Promise<Verdict<Plan>[]> {
  const first = incoming[0]?.record;
  if (!first) return [];
  const companyId = company?.id ?? null;
  const header = { employerTaxId: first.companyCnpj, companyId, lastPunch: first.fileEnd.at };
  const clock = first.clock && (await recordClock(context, { ...first.clock, ...header }));
  const clockId = clock?.id ?? null;
  const end = endOfFile(first, source, company);
  const knownUntil = later(end, clock?.receivedUntil ?? end);

  const packs = incoming.map(({ record }) => record);
  const from = { clockId, receivedAt: context.now };
  const plain = await findPlainPacks(context, new Map(packs.map((pack) => [pack, senderOf(pack, companyId)])));
  const shared = { ...from, importId: source.id };
  const areWritten = await receivePlainPacks(
    context,
    [...plain.values()],
    (pack) => ({ ...shared, origin: originOf(pack) }),
    knownUntil,
  );
  const others = packs.filter((pack) => !areWritten || !plain.has(pack));
  const arrivals = await routePunches(
    context,
    others.map((pack) => arrivalOf(source, pack, { ...from, companyId })),
  );
  if (arrivals.length > 0) await receivePunches(context, arrivals, () => knownUntil);
  const routed = new Map(arrivals.map((arrival, at) => [others[at], arrival]));

  function inFile(verdict: Verdict<Plan>, members: Member[]): Verdict<Plan> {
    const companyIds = [...new Set(members.map((member) => member.companyId))];
    return {
      ...verdict,
      plan: { ...verdict.plan, file: { clockId, companyIds, knownUntil: knownUntil.toISOString() } },
    };
  }
  return packs.map((pack) => {
    const [arrival, whole] = [routed.get(pack), plain.get(pack)];
    if (!arrival) return inFile(verdictOfPlain(found(whole)), [found(whole).member]);
    const members = arrival.punches.flatMap(({ placing }) => ('to' in placing ? placing.to.member : []));
    return inFile(verdictOf(arrival, context.now), members);
  });
}

async function receive(context: ActorContext, source: Import, candidates: Incoming[]): Promise<Verdict<Plan>[]> {
  await takePunchesTurn(context);
  const employers = await loadEmployers(context);
  const sourceOf = ({ record: { clock, companyCnpj, companyName } }: Incoming): string =>
    JSON.stringify([clock, companyCnpj ?? companyName]);
  const verdicts = new Map<Incoming, Verdict<Plan>>();
  for (const alike of groupBy(candidates, sourceOf)) {
    const company = employerOf(employers, source, alike[0].record);
    // Only a file of no known company can be held.
    const judged = company ? [] : await matchPunches(context, source, alike);
    const free = alike.filter((_one, at) => judged[at]?.state !== 'held');
    const received = await receiveFromClock(context, source, company, free);
    for (const [at, verdict] of judged.entries()) verdicts.set(found(alike[at]), verdict);
    for (const [at, verdict] of received.entries()) verdicts.set(found(free[at]), verdict);
  }
  return candidates.map((candidate) => found(verdicts.get(candidate)));
}

/** Only with every punch of the file in place is it known that someone who is not in it did not punch. */
async function publish(context: ActorContext, { id, source }: Publication): Promise<void> {
  await takePunchesTurn(context);
  const files = await context.db
    .selectDistinct({ file: sql<FileOfPlan>`${importRecords.plan} -> 'file'` })
    .from(importRecords)
    .where(recordsOf(context, source, eq(importRecords.publicationId, id)));
  for (const { file } of files) {
    const knownUntil = new Date(file.knownUntil);
    if (file.clockId) await markReceived(context, file.clockId, knownUntil);
    await announce(context, await advanceFeeds(context, { ...file, knownUntil }));
  }
}

/** It has no undo, since an original is never deleted. */
export const punchesImport: PunchesImport = {
  id: 'punches',
  permission: punchPermissions.import,
  reasons: importReasons,
  chunkSize: 200,
  match: matchPunches,
  receive,
  publish,
};

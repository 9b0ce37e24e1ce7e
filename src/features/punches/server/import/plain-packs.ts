import { eq, sql } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../../platform/server/context.ts';
import { idsInSequence } from '../../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../../platform/server/database/conditions.ts';
import { dayAt, minutesInDay, momentIn, momentOf } from '../../../../rules/time/wall-clock.ts';
import { type PunchPack, punchesIn, type Verdict } from '../../../imports/server/index.ts';
import { postingsOf } from '../../../workers/server/index.ts';
import { announce } from '../changes.ts';
import { dropStaleFeeds, keepFeeds, later } from '../clock-feeds.ts';
import { insertNewRuns, type Run } from '../insert-punches.ts';
import { type Match, matchNumbers, type Sender } from '../match-numbers.ts';
import { holderOf, type Member } from '../staff.ts';
import { punches } from '../tables.ts';
import { instantOfWritten, type PostingOn } from '../workplace-time.ts';
import type { Plan } from './plan.ts';

// Most packs of a clock's file need no decision for each punch, and making one is most of what an import would cost.
// They are judged and written whole. Any other goes through `routePunches`, which would give these the same result.

/** One contract's, in force and on the same terms throughout, written alike, in the past, and among no stored punch. */
export interface PlainPack {
  pack: PunchPack;
  contractId: string;
  member: Member;
  timeZone: string;
  first: Date;
  last: Date;
  count: number;
  repeats: number;
}

type Shared = Pick<Run, 'origin' | 'clockId' | 'importId' | 'receivedAt'>;

function plainOf(pack: PunchPack, match: Match, postingOn: PostingOn, now: Date): PlainPack | null {
  const [member, ...others] = match.candidates;
  if (!member || others.length > 0 || match.known) return null;
  const all = punchesIn(pack);
  if (all.some(({ offset, offline }) => offset !== pack.offset || offline !== pack.offline)) return null;

  const ends = [pack.at, all.at(-1)?.at ?? pack.at] as const;
  const [first, last] = ends.map((wallTime) => {
    const placing = match.place({ wallTime, utcOffset: pack.offset });
    return 'to' in placing && placing.to.claim === 'in-force' ? placing.to.at : null;
  });
  const { contractId } = member;
  // A wall time is within two days of the workplace's day, whatever its offset.
  const posting = postingOn(contractId, dayAt(momentOf(ends[0]) - 2 * minutesInDay));
  if (posting !== postingOn(contractId, dayAt(momentOf(ends[1]) + 2 * minutesInDay))) return null;
  if (!first || !last || last > now) return null;
  const repeats = all.filter(({ at }, index) => at === all[index - 1]?.at).length;
  return { pack, contractId, member, timeZone: posting.timeZone, first, last, count: all.length - repeats, repeats };
}

async function amongStored(context: Context, packs: readonly PlainPack[]): Promise<Set<string>> {
  const spans = JSON.stringify(packs.map(({ contractId, first, last }) => ({ id: contractId, first, last })));
  const isWithin = sql`${punches.at} between span.first and span.last`;
  const stored = ofCustomer(context, punches, eq(punches.contractId, sql`span.id`), isWithin);
  const { rows } = await context.db.execute<{ id: string }>(sql`
    select span.id from json_to_recordset(${spans}::json) as span(id uuid, first timestamptz, last timestamptz),
           lateral (select from ${punches} where ${stored} limit 1) as one`);
  return new Set(rows.map(({ id }) => id));
}

/** Those of these packs that are plain. Of several that are one contract's, none is. */
export async function findPlainPacks(
  context: ActorContext,
  senders: ReadonlyMap<PunchPack, Sender>,
): Promise<Map<PunchPack, PlainPack>> {
  const matchOf = await matchNumbers(context, [...senders.values()]);
  const matched = [...senders].map(([pack, sender]) => ({ pack, match: matchOf(sender) }));
  const claims = new Map<string, number>();
  for (const { match } of matched)
    for (const { contractId } of [...match.candidates, ...(match.linked ? [match.linked] : [])])
      claims.set(contractId, (claims.get(contractId) ?? 0) + 1);
  const postingOn = await postingsOf(context, claims.keys());
  const alone = matched
    .flatMap(({ pack, match }) => plainOf(pack, match, postingOn, context.now) ?? [])
    .filter(({ contractId }) => claims.get(contractId) === 1);
  const taken = await amongStored(context, alone);
  return new Map(alone.filter(({ contractId }) => !taken.has(contractId)).map((plain) => [plain.pack, plain]));
}

export const verdictOfPlain = ({ member, count, repeats }: PlainPack): Verdict<Plan> => ({
  state: 'ready',
  reason: null,
  key: null,
  plan: { to: [{ ...holderOf(member), punches: count }], waiting: 0 },
  weight: count,
  repeats,
});

/** False, with nothing written, if a punch came live in one of their minutes meanwhile. */
export async function receivePlainPacks(
  context: Context,
  packs: readonly PlainPack[],
  shared: (pack: PunchPack) => Shared,
  knownUntil: Date,
): Promise<boolean> {
  if (packs.length === 0) return true;
  const nextId = idsInSequence();
  function runOf({ pack, contractId, timeZone }: PlainPack): Run {
    const { offset: utcOffset, offline } = pack;
    const run: Run = {
      ...shared(pack),
      contractId,
      utcOffset,
      offline,
      id: [],
      at: [],
      day: [],
      wallTime: [],
      nsr: [],
    };
    for (const { at: wallTime, nsr } of punchesIn(pack)) {
      if (wallTime === run.wallTime.at(-1)) continue;
      const at = instantOfWritten({ wallTime, utcOffset }, timeZone);
      run.id.push(nextId());
      run.at.push(at.getTime() / 1000);
      run.day.push(dayAt(momentIn(at, timeZone)));
      run.wallTime.push(wallTime);
      run.nsr.push(nsr);
    }
    return run;
  }
  if (!(await insertNewRuns(context, packs.map(runOf)))) return false;

  const feeds = packs.map(({ pack, contractId, last }) => ({
    contractId,
    clockId: shared(pack).clockId,
    lastPunchAt: last,
    knownUntil: later(knownUntil, last),
  }));
  const days = packs.map(({ contractId, first, last, timeZone }) => ({
    contractId,
    from: dayAt(momentIn(first, timeZone)),
    to: dayAt(momentIn(last, timeZone)),
  }));
  const contractIds = packs.map(({ contractId }) => contractId);
  await announce(context, [
    ...(await keepFeeds(context, feeds)),
    ...(await dropStaleFeeds(context, contractIds)),
    ...days,
  ]);
  return true;
}

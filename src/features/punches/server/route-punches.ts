import { between } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { addDays } from '../../../rules/calendar.ts';
import { keyOfSender, type Match, matchNumbers, type Placing, type Sender } from './match-numbers.ts';
import { punchesDuring } from './punches-during.ts';
import type { Fit } from './staff.ts';
import { unlinkedPunches } from './tables.ts';

export type Written = Omit<typeof unlinkedPunches.$inferSelect, 'customerId' | 'id' | 'numberId' | 'contractId'>;

/** Some punches of one number. */
export interface Arrival {
  sender: Sender;
  punches: Written[];
}

export interface Routed {
  punch: Written;
  placing: Placing;
  /** It is kept already, or came earlier among these. */
  isRepeat: boolean;
  /** The row in which it has been waiting. */
  waitingId: string | undefined;
}

export interface RoutedArrival {
  sender: Sender;
  match: Match;
  punches: Routed[];
}

type Span = [first: string, last: string];
type Unlinked = Pick<typeof unlinkedPunches.$inferSelect, 'id' | 'contractId'>;

const minuteOf = (at: Date): number => Math.floor(at.getTime() / 60_000);

function spanOf(arrivals: readonly Arrival[]): Span {
  const span: Span = ['9999-12-01T00:00', '1970-01-01T00:00'];
  for (const { punches } of arrivals) {
    for (const { wallTime } of punches) {
      if (wallTime < span[0]) span[0] = wallTime;
      if (wallTime > span[1]) span[1] = wallTime;
    }
  }
  return span;
}

/** The minutes that each contract has a punch at. A wall time is within two days of its instant, whatever its offset. */
async function takenBy(
  context: ActorContext,
  matches: Match[],
  [first, last]: Span,
): Promise<Map<string, Set<number>>> {
  const contractIds = matches.flatMap(({ candidates, linked }) =>
    [...candidates, ...(linked ? [linked] : [])].map(({ contractId }) => contractId),
  );
  const from = new Date(addDays(first.slice(0, 10), -2));
  const until = new Date(last < '9999' ? addDays(last.slice(0, 10), 3) : '9999-12-31');
  const stored = await punchesDuring(context, contractIds, from, until);
  return new Map(contractIds.map((id) => [id, new Set(stored.get(id)?.map(({ at }) => minuteOf(at)))]));
}

async function unlinkedOf(context: ActorContext, matches: Match[], span: Span): Promise<Map<string, Unlinked>> {
  const numberIds = matches.flatMap(({ known }) => known?.id ?? []);
  if (numberIds.length === 0) return new Map();
  const { id, numberId, wallTime, contractId } = unlinkedPunches;
  const rows = await context.db
    .select({ id, numberId, wallTime, contractId })
    .from(unlinkedPunches)
    .where(ofCustomer(context, unlinkedPunches, anyOf(numberId, numberIds), between(wallTime, ...span)));
  return new Map(rows.map((row) => [`${row.numberId} ${row.wallTime}`, row]));
}

/** Where each punch would go, and whether it would add anything. Writes nothing. */
export async function routePunches(context: ActorContext, arrivals: readonly Arrival[]): Promise<RoutedArrival[]> {
  if (arrivals.length === 0) return [];
  const matchOf = await matchNumbers(
    context,
    arrivals.map(({ sender }) => sender),
  );
  const matched = arrivals.map((arrival) => ({ ...arrival, match: matchOf(arrival.sender) }));
  const [matches, span] = [matched.map(({ match }) => match), spanOf(arrivals)];
  const taken = await takenBy(context, matches, span);
  const unlinked = await unlinkedOf(context, matches, span);
  const waiting = new Set<string>();
  const isTaken = ({ member, at }: Fit): boolean => taken.get(member.contractId)?.has(minuteOf(at)) ?? false;

  function routeOne(sender: Sender, match: Match, punch: Written): Routed {
    const placing = match.place(punch);
    const kept = match.known && unlinked.get(`${match.known.id} ${punch.wallTime}`);
    if (kept?.contractId) return { punch, placing, isRepeat: true, waitingId: undefined };
    if ('to' in placing) {
      // A clock's file repeats its past, which went to the number's holder before HR linked it to someone else.
      const isRepeat = isTaken(placing.to) || (placing.byLink && placing.fits.some(isTaken));
      if (!isRepeat) taken.get(placing.to.member.contractId)?.add(minuteOf(placing.to.at));
      return { punch, placing, isRepeat, waitingId: kept?.id };
    }
    const key = `${keyOfSender(sender)} ${punch.wallTime}`;
    // The register may have changed since one of the candidates was given this same punch.
    const isRepeat = kept !== undefined || waiting.has(key) || placing.fits.some(isTaken);
    waiting.add(key);
    return { punch, placing, isRepeat, waitingId: kept?.id };
  }

  return matched.map(({ sender, match, punches }) => ({
    sender,
    match,
    punches: punches.map((punch) => routeOne(sender, match, punch)),
  }));
}

import type { ClockExtract } from '../../../formats/reading.ts';
import type { FileRecord, PunchRecord } from '../../../formats/records.ts';
import { chunksOf } from '../../../platform/server/database/bulk.ts';
import { groupBy } from '../../../rules/group-by.ts';

type PackedPunch = Pick<PunchRecord, 'at' | 'offset' | 'nsr' | 'offline'>;

/** One number's punches at one clock, staged as one record, which is otherwise the first of them. */
export interface PunchPack extends PunchRecord {
  /** In order of time. One text costs the database far less than a list does: read it with `punchesIn`. */
  punches: string;
  /** The last punch of anyone in the file, at this clock. */
  fileEnd: Pick<PunchRecord, 'at' | 'offset'>;
  /** How far the header says that the file goes. Null unless the file is whole. */
  statedEnd: ClockExtract['until'] | null;
}

const mostInPack = 400;

const pack = ({ at, offset, nsr, offline }: PackedPunch): string =>
  `${at},${offset ?? ''},${nsr ?? ''},${offline ? 1 : ''}`;

export function punchesIn({ punches }: PunchPack): PackedPunch[] {
  const cells = punches.split(',');
  const unpacked: PackedPunch[] = [];
  for (let from = 0; from < cells.length; from += 4) {
    const nsr = cells[from + 2];
    unpacked.push({
      at: cells[from] ?? '',
      offset: cells[from + 1] || null,
      nsr: nsr ? Number(nsr) : null,
      offline: cells[from + 3] === '1',
    });
  }
  return unpacked;
}

const isPunch = (record: FileRecord): record is PunchRecord => record.kind === 'punches';
const byTime = (one: { at: string }, other: { at: string }): number =>
  one.at < other.at ? -1 : one.at > other.at ? 1 : 0;

const sourceOf = ({ clock, companyCnpj, companyName }: Omit<ClockExtract, 'until'>): string =>
  `${clock?.kind} ${clock?.number} ${companyCnpj ?? companyName}`;

/** Most lines have a CPF alone, which is a key with no text to build. */
const numberOf = ({ cpf, pis, registration }: PunchRecord): string =>
  cpf && !pis && !registration ? cpf : `${cpf} ${pis} ${registration}`;

/** Line after line is of the same clock, so its key is built once for each run of them. */
function bySource(punches: PunchRecord[]): [PunchRecord, ...PunchRecord[]][] {
  let last: { punch: PunchRecord; key: string } | undefined;
  return groupBy(punches, (punch) => {
    const { clock, companyCnpj, companyName } = last?.punch ?? {};
    if (!last || clock !== punch.clock || companyCnpj !== punch.companyCnpj || companyName !== punch.companyName)
      last = { punch, key: sourceOf(punch) };
    return last.key;
  });
}

function packsOfClock(punches: [PunchRecord, ...PunchRecord[]], extracts: readonly ClockExtract[]): PunchPack[] {
  const ends = extracts.filter((extract) => sourceOf(extract) === sourceOf(punches[0])).map(({ until }) => until);
  const statedEnd = ends.sort(byTime).at(-1) ?? null;
  const { at, offset } = punches.reduce((last, punch) => (punch.at > last.at ? punch : last));
  return groupBy(punches, numberOf)
    .flatMap((theirs) => [...chunksOf(theirs.sort(byTime), mostInPack)])
    .flatMap((some) =>
      some.slice(0, 1).map((first) => ({
        ...first,
        punches: some.map(pack).join(','),
        fileEnd: { at, offset },
        statedEnd,
      })),
    );
}

/** A month of punches is too many to stage a row for each. Records of any other kind are left as they are. */
export function packRecords(records: FileRecord[], extracts: readonly ClockExtract[] = []): FileRecord[] {
  if (!records.every(isPunch)) return records;
  return bySource(records).flatMap((punches) => packsOfClock(punches, extracts));
}

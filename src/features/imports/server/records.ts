import { eq, gt, inArray, not, type SQL, sql } from 'drizzle-orm';
import type { FileRecord } from '../../../formats/records.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { insertMany, updateMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { fold } from '../../../rules/names.ts';
import type { RecordState } from '../schemas.ts';
import type { Candidate, Import, ImportKind, StagedRecord, Verdict } from './import-kind.ts';
import { importRecords } from './tables.ts';

/** Small enough that other requests get the embedded database's one connection between two chunks. */
export const chunkSize = 250;
export const openStates: RecordState[] = ['ready', 'held', 'unchanged'];

export const chunkSizeOf = (kind: Pick<ImportKind, 'chunkSize'>): number => kind.chunkSize ?? chunkSize;

/** How many of the file's records the selected rows count for. */
export const totalWeight = sql<number>`coalesce(sum(${importRecords.weight}), 0)::int`;
export const weightOf = (records: readonly Pick<Verdict<object>, 'weight'>[]): number =>
  records.reduce((sum, { weight = 1 }) => sum + weight, 0);

export function recordsOf(context: Context, source: Pick<Import, 'id'>, ...conditions: (SQL | undefined)[]): SQL {
  return ofCustomer(context, importRecords, eq(importRecords.importId, source.id), ...conditions);
}

/** Only a record's own kind ever wrote its plan and decision, which is what makes the types true. */
export async function selectRecords<Read extends FileRecord, Plan extends object, Decision extends object>(
  context: Context,
  _kind: ImportKind<Read, Plan, Decision>,
  where: SQL,
  limit = 1_000_000,
): Promise<StagedRecord<Read, Plan, Decision>[]> {
  const rows = await context.db.select().from(importRecords).where(where).orderBy(importRecords.position).limit(limit);
  return rows as unknown as StagedRecord<Read, Plan, Decision>[];
}

/** The next chunk of an import's records in these states, in file order. */
export function nextChunk<Read extends FileRecord, Plan extends object, Decision extends object>(
  context: Context,
  kind: ImportKind<Read, Plan, Decision>,
  source: Import,
  filter: { states: RecordState[]; after: number; publicationId?: string | undefined },
): Promise<StagedRecord<Read, Plan, Decision>[]> {
  const ofPublication = filter.publicationId ? eq(importRecords.publicationId, filter.publicationId) : undefined;
  const where = recordsOf(
    context,
    source,
    inArray(importRecords.state, filter.states),
    gt(importRecords.position, filter.after),
    ofPublication,
  );
  return selectRecords(context, kind, where, chunkSizeOf(kind));
}

/** What one publication, or the whole import, has published, a chunk at a time. */
export async function* publishedRecords<Read extends FileRecord, Plan extends object, Decision extends object>(
  context: Context,
  kind: ImportKind<Read, Plan, Decision>,
  source: Import,
  publicationId?: string,
): AsyncGenerator<StagedRecord<Read, Plan, Decision>[]> {
  for (let after: number | undefined = -1; after !== undefined; ) {
    const chunk: StagedRecord<Read, Plan, Decision>[] = await nextChunk(context, kind, source, {
      states: ['published'],
      after,
      publicationId,
    });
    if (chunk.length > 0) yield chunk;
    after = chunk.at(-1)?.position;
  }
}

/** The import's other ready records that would write to one of these keys. */
export function findRivals<Read extends FileRecord, Plan extends object, Decision extends object>(
  context: Context,
  kind: ImportKind<Read, Plan, Decision>,
  source: Import,
  among: { keys: Iterable<string>; except: readonly { id: string }[] },
): Promise<StagedRecord<Read, Plan, Decision>[]> {
  const others = not(
    anyOf(
      importRecords.id,
      among.except.map(({ id }) => id),
    ),
  );
  return selectRecords(
    context,
    kind,
    recordsOf(context, source, anyOf(importRecords.key, among.keys), eq(importRecords.state, 'ready'), others),
  );
}

/** Those of these keys that the import's other records have, held ones aside. */
export async function keysSpokenFor(
  context: Context,
  source: Import,
  { keys, except }: { keys: Iterable<string>; except: readonly { id: string }[] },
): Promise<Set<string | null>> {
  const { id, key, state } = importRecords;
  const ownIds = except.map((record) => record.id);
  const counts = inArray(state, ['ready', 'published', 'unchanged']);
  const rivals = await context.db
    .select({ key })
    .from(importRecords)
    .where(recordsOf(context, source, anyOf(key, keys), counts, not(anyOf(id, ownIds))));
  return new Set(rivals.map((rival) => rival.key));
}

/** Each candidate with the verdict that its kind gives it now. */
export async function judge<Given extends Candidate<FileRecord, object>>(
  context: ActorContext,
  kind: ImportKind,
  source: Import,
  candidates: Given[],
): Promise<(Omit<Given, keyof Verdict<object>> & Verdict<object>)[]> {
  const verdicts = await kind.match(context, source, candidates);
  return candidates.map((candidate, at) => {
    const verdict = verdicts[at];
    if (!verdict) throw new Error(`The ${kind.id} import gave too few verdicts`);
    return { ...candidate, weight: 1, repeats: 0, ...verdict };
  });
}

export function searchTextOf(record: FileRecord): string {
  if (record.kind === 'bank-return') return fold([record.name, record.reference].join(' '));
  return fold(
    [record.name, record.cpf, record.registration, ...(record.kind === 'punches' ? [record.pis] : [])].join(' '),
  );
}

export async function addRecords(
  context: ActorContext,
  kind: ImportKind,
  source: Import,
  added: { records: FileRecord[]; from: number; decision?: object },
): Promise<void> {
  const candidates = added.records.map((record, at) => ({
    id: newId(),
    importId: source.id,
    position: added.from + at,
    record,
    searchText: searchTextOf(record),
    decision: added.decision ?? null,
  }));
  await insertMany(context, importRecords, await judge(context, kind, source, candidates));
}

export function saveVerdicts(
  context: Context,
  records: readonly StagedRecord<FileRecord, object, object>[],
): Promise<void> {
  return updateMany(
    context,
    importRecords,
    records.map(({ id, decision, state, reason, key, plan, weight = 1, repeats = 0 }) => ({
      id,
      decision,
      state,
      reason,
      key,
      plan,
      weight,
      repeats,
    })),
  );
}

export async function moveRecords(
  context: Context,
  source: Import,
  from: RecordState[],
  to: RecordState,
  recordIds?: readonly string[],
): Promise<void> {
  const chosen = recordIds && anyOf(importRecords.id, recordIds);
  await context.db
    .update(importRecords)
    .set({ state: to })
    .where(recordsOf(context, source, inArray(importRecords.state, from), chosen));
}

import { gt, inArray, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { describePlace, type Place } from '../../../formats/problem.ts';
import type { FileRecord } from '../../../formats/records.ts';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven, hasWords } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import type { Page } from '../../../platform/shared/paging.ts';
import { type Language, say } from '../../../rules/language.ts';
import { changedSinceReview, refuse, typedByHand } from '../locales/server.ts';
import {
  dismissalInput,
  importPermissions,
  type RecordState,
  type RecordsQuery,
  type reviewedRecordShape,
} from '../schemas.ts';
import { settleImport } from './counts.ts';
import { findImport, kindToChange, lockImport } from './find-import.ts';
import { formatOf } from './import-format.ts';
import type { Import, ImportKind, StagedRecord } from './import-kind.ts';
import { findPart } from './parts.ts';
import { recheckImportJob } from './recheck-import.ts';
import { judge, moveRecords, openStates, recordsOf, saveVerdicts, selectRecords, totalWeight } from './records.ts';
import { aboutPeople } from './sync-records.ts';
import { importRecords } from './tables.ts';
import { startTask } from './task.ts';

type Reviewed = z.input<typeof reviewedRecordShape>;

function placeOf(record: FileRecord, language: Language): Pick<Reviewed, 'where' | 'pages'> {
  const pages = 'pages' in record ? record.pages : null;
  if ('esocial' in record) {
    const { file, line } = record.esocial as Place;
    return { where: describePlace({ ...(file && { file }), ...(line && { line }) }, language), pages };
  }
  const [page, row] = [pages?.[0], record.origin?.rows[0]];
  if (page !== undefined) return { where: describePlace({ page }, language), pages };
  if (row === undefined) return { where: typedByHand[language], pages };
  return {
    where: describePlace({ ...(record.origin?.sheet && { sheet: record.origin.sheet }), row }, language),
    pages,
  };
}

/** A page of the review list; the kind adds what it knows to what every record has. */
export async function listRecords<Read extends FileRecord, Plan extends object, Decision extends object, Added>(
  context: ActorContext,
  kind: ImportKind<Read, Plan, Decision>,
  list: { importId: string; query: RecordsQuery; present(staged: StagedRecord<Read, Plan, Decision>): Added },
): Promise<Page<Reviewed & Added>> {
  const { query } = list;
  const source = await findImport(context, list.importId, kind);
  const filters = [
    or(
      equalsIfGiven(importRecords.state, query.state),
      query.state === 'unchanged' ? gt(importRecords.repeats, 0) : undefined,
    ),
    query.reason ? sql`${importRecords.reason} ->> 'code' = ${query.reason}` : undefined,
    query.search ? hasWords(importRecords.searchText, query.search) : undefined,
  ];
  const page = await readPage(context, query, [[importRecords.position, 'asc']], ({ cursor, after }) =>
    context.db
      .select({ cursor, row: importRecords })
      .from(importRecords)
      .where(recordsOf(context, source, after, ...filters))
      .$dynamic(),
  );
  return mapPage(page, ({ row }) => {
    const { id, state, reason } = row;
    const message = reason && say(kind.reasons[reason.code] ?? changedSinceReview, context.language, reason.values);
    return {
      id,
      state,
      reason: reason && message !== null ? { code: reason.code, message } : null,
      ...placeOf(row.record, context.language),
      ...list.present(row as unknown as StagedRecord<Read, Plan, Decision>),
    };
  });
}

/** All of these records of the import, or none: a stranger's id among them refuses the whole batch. */
export async function findRecords<Read extends FileRecord, Plan extends object, Decision extends object>(
  context: ActorContext,
  kind: ImportKind<Read, Plan, Decision>,
  source: Import,
  recordIds: readonly string[],
): Promise<StagedRecord<Read, Plan, Decision>[]> {
  const records = await selectRecords(context, kind, recordsOf(context, source, anyOf(importRecords.id, recordIds)));
  if (source.kind !== kind.id || records.length !== new Set(recordIds).size) throw refuseRequest('NOT_FOUND');
  return records;
}

function requireStates(records: { state: RecordState }[], states: RecordState[]): void {
  if (records.some(({ state }) => !states.includes(state))) throw refuse('RECORD_SETTLED');
}

/** A set time approved what was ready then, so it lapses when someone who may not publish changes that. */
export async function settleReview(context: ActorContext, source: Import): Promise<void> {
  const unscheduled = may(context.actor, importPermissions.publish) ? {} : { publishAt: null, taskId: null };
  await settleImport(context, source, { ownerId: context.actor.personId, ...unscheduled });
}

/** What changes in a part bears on the same people's records in the whole. */
async function followPart(context: ActorContext, part: Import, changed: { record: FileRecord }[]): Promise<void> {
  if (!part.wholeId) return;
  const whole = await lockImport(context, part.wholeId);
  const kind = kindToChange(context, whole);
  const theirs = aboutPeople(changed.flatMap(({ record }) => ('cpf' in record && record.cpf) || []));
  const open = recordsOf(context, whole, inArray(importRecords.state, openStates), theirs);
  await judgeAgain(context, kind, whole, await selectRecords(context, kind, open));
}

async function judgeAgain(
  context: ActorContext,
  kind: ImportKind,
  source: Import,
  records: StagedRecord<FileRecord, object, object>[],
): Promise<void> {
  if (records.length > 0) await saveVerdicts(context, await judge(context, kind, source, records));
  await settleReview(context, source);
  await followPart(context, source, records);
}

/** Takes HR's word on some records, and judges them again in its light. */
export async function decideRecords<Read extends FileRecord, Plan extends object, Decision extends object>(
  context: ActorContext,
  kind: ImportKind<Read, Plan, Decision>,
  batch: {
    importId: string;
    recordIds: readonly string[];
    decide(staged: StagedRecord<Read, Plan, Decision>): Decision | Promise<Decision>;
  },
): Promise<void> {
  const source = await lockImport(context, batch.importId);
  kindToChange(context, source);
  const records = await findRecords(context, kind, source, batch.recordIds);
  requireStates(records, openStates);

  for (const record of records) record.decision = await batch.decide(record);
  await judgeAgain(context, kind, source, records);
  await audit(context, {
    action: 'import.decided',
    subjectId: source.wholeId ?? source.id,
    after: Object.fromEntries(records.map(({ id, decision }) => [id, decision])),
  });
}

const dismissable = (dismissed: boolean): RecordState[] => (dismissed ? ['ready', 'held'] : ['dismissed']);

function moveDismissed(context: ActorContext, source: Import, dismissed: boolean, ids?: string[]): Promise<void> {
  return moveRecords(context, source, dismissable(dismissed), dismissed ? 'dismissed' : 'held', ids);
}

async function dismissSome(context: ActorContext, source: Import, dismissed: boolean, ids: string[]): Promise<void> {
  const kind = kindToChange(context, source);
  const records = await findRecords(context, kind, source, ids);
  requireStates(records, dismissable(dismissed));
  await moveDismissed(context, source, dismissed, ids);
  if (!dismissed) return judgeAgain(context, kind, source, records);
  await settleImport(context, source);
  await followPart(context, source, records);
}

async function dismissAll(context: ActorContext, source: Import, dismissed: boolean): Promise<void> {
  const part = await findPart(context, source);
  for (const one of part ? [part, source] : [source]) {
    await moveDismissed(context, one, dismissed);
    await settleImport(context, one);
  }
  // All of them may be many, which is work for the background.
  if (!dismissed || source.wholeId)
    await startTask(context, source.wholeId ?? source.id, recheckImportJob, { state: 'processing' });
}

export async function dismissRecords(
  context: ActorContext,
  id: string,
  body: z.output<typeof dismissalInput>,
): Promise<void> {
  const { recordIds, dismissed } = body;
  const source = await lockImport(context, id);
  kindToChange(context, source);
  // Any record that comes back needs what came with it.
  const whole = source.wholeId ? await findImport(context, source.wholeId) : source;
  if (!dismissed || (!recordIds && whole === source))
    await formatOf(context.services, whole)?.dismiss(context, whole, dismissed);
  await (recordIds ? dismissSome(context, source, dismissed, recordIds) : dismissAll(context, source, dismissed));
  await audit(context, { action: 'import.dismissed', subjectId: whole.id, after: body });
}

export const dismissRecordsRoute = route({
  method: 'POST',
  path: '/imports/:id/dismissals',
  summary: 'Leave records out of the import, or bring them back',
  access: importPermissions.create,
  params: idParams,
  body: dismissalInput,
  handle: (context, { params, body }) => dismissRecords(context, params.id, body),
});

export const heldReasonsRoute = route({
  method: 'GET',
  path: '/imports/:id/held-reasons',
  summary: 'How many records are held for each reason',
  access: importPermissions.view,
  params: idParams,
  response: z.object({ items: z.array(z.object({ code: z.string(), records: z.int() })) }),
  async handle(context, { params }) {
    const source = await findImport(context, params.id);
    const code = sql<string>`${importRecords.reason} ->> 'code'`;
    const held = recordsOf(context, source, inArray(importRecords.state, ['held']));
    return {
      items: await context.db
        .select({ code, records: totalWeight })
        .from(importRecords)
        .where(held)
        .groupBy(code)
        .orderBy(code),
    };
  },
});

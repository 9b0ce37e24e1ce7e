import { eq, max, sql } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { fill, verbatim } from '../../../rules/language.ts';
import { people } from '../../identity/server/tables.ts';
import { retractNotifications } from '../../notifications/server/index.ts';
import {
  type Chosen,
  type Moving,
  recordsDeleting,
  recordsRecovered,
  type Summary,
  type TrashKind,
  trashable,
  trashTable,
} from '../../trash/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { words } from '../locales/server.ts';
import { ownDocumentPath } from '../paths.ts';
import { documentPermissions, mostAtOnce } from '../schemas.ts';
import { typeFinder } from './document-types.ts';
import { purgeSharedFiles } from './purge-shared-files.ts';
import { findDocuments } from './scope.ts';
import { documentSendingFiles, documentTypes, workerDocumentFiles, workerDocuments } from './tables.ts';
import { scheduleWarnings } from './warn-of-expiry.ts';

async function choose(context: ActorContext, ids: string[]): Promise<Chosen> {
  const documents = await findDocuments(context, ids);
  const workerIds = documents.map(({ workerId }) => workerId);
  const owners = await context.db
    .select({ id: people.id, name: people.name, cpf: people.cpf })
    .from(people)
    .where(ofCustomer(context, people, anyOf(people.id, workerIds)));
  const typeOf = await typeFinder(context);
  const isSensitive = documents.some(({ typeId }) => typeOf(typeId).sensitive);
  // The title outlives the purge, and the operator reads it.
  const single = isSensitive ? words.one : verbatim(found(documents[0]).title);
  const owner = owners.length === 1 ? owners[0] : undefined;
  return {
    table: workerDocuments,
    keys: ids,
    title: ids.length === 1 ? single : fill(words.many, { count: ids.length }),
    detail: owner ? verbatim(owner.name) : fill(words.people, { count: owners.length }),
    names: [...owners.map(({ name }) => name), ...(isSensitive ? [] : documents.map(({ title }) => title))],
    taxIds: owners.map(({ cpf }) => cpf),
    personId: owner?.id,
    companyIds: documents.map(({ companyId }) => companyId),
    seenWith: [documentPermissions.follow, ...(isSensitive ? [documentPermissions.sensitive] : [])],
  };
}

const documentsKind: TrashKind = {
  id: 'worker-documents',
  path: 'worker-documents',
  name: words.one,
  permission: documentPermissions.delete,
  most: mostAtOnce,
  choose,
};

/** Both periods count from the later of a document's issue and its contract's end, which is today for one in force. */
async function summarize(context: Context, ids: string[]): Promise<Summary> {
  const end = sql`coalesce(${contracts.terminationDate}, ${dayOf(context.now)}::date)`;
  const year = sql`greatest(extract(year from ${end}), extract(year from ${workerDocuments.issuedAt} at time zone 'UTC'))::int`;
  const [years] = await context.db
    .select({
      last: max(year).mapWith(Number),
      keptThrough: sql<number | null>`max(${year} + ${documentTypes.retentionYears})`,
    })
    .from(workerDocuments)
    .innerJoin(contracts, ofCustomer(context, contracts, eq(contracts.id, workerDocuments.contractId)))
    .innerJoin(documentTypes, ofCustomer(context, documentTypes, eq(documentTypes.id, workerDocuments.typeId)))
    .where(ofCustomer(context, workerDocuments, anyOf(workerDocuments.id, ids)));
  return {
    contents: [{ name: words.documents, count: ids.length }],
    retained: true,
    lastYear: years?.last,
    keptThroughYear: years?.keptThrough ?? undefined,
  };
}

/** A document that goes or comes back changes which of its contract's others count as renewed. */
async function rescheduleWarnings(context: Context, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const rows = await context.db
    .selectDistinct({ id: workerDocuments.contractId })
    .from(workerDocuments)
    .where(ofCustomer(context, workerDocuments, anyOf(workerDocuments.id, ids)));
  const contractIds = rows.map(({ id }) => id);
  await scheduleWarnings(context, anyOf(workerDocuments.contractId, contractIds));
}

async function beforeGoing(context: Context, going: Moving): Promise<void> {
  const ids = going.keysOf(workerDocuments);
  if (ids.length > 0) await retractNotifications(context, ids.map(ownDocumentPath), { readToo: true });
  await rescheduleWarnings(context, ids);
}

export const documentsInTrash = trashable(
  [documentsKind],
  [
    trashTable({
      table: workerDocuments,
      rules: [
        [workerDocuments.takerId, 'detaches'],
        [workerDocuments.allocationId, 'detaches'],
        [workerDocuments.supersededById, 'detaches'],
        [workerDocuments.signatureRequestId, 'sustains'],
        [workerDocuments.sendingId, 'sustains'],
      ],
      summarize,
      notes: { detached: words.loseUnit },
      // Not its title, which may be that of a health paper.
      name: () => words.one,
    }),
    trashTable({
      table: workerDocumentFiles,
      rules: [[workerDocumentFiles.fileId, 'sustains']],
      purged: purgeSharedFiles,
    }),
    trashTable({
      table: documentSendingFiles,
      rules: [
        [documentSendingFiles.fileId, 'holds'],
        [documentSendingFiles.sendingId, 'holds'],
      ],
    }),
    recordsDeleting.offer(beforeGoing),
    recordsRecovered.offer((context, back) => rescheduleWarnings(context, back.keysOf(workerDocuments))),
  ],
);

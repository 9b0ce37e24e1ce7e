import { sql } from 'drizzle-orm';
import { date, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import { attachments } from '../../attachments/server/tables.ts';
import { companies } from '../../companies/server/tables.ts';
import type { DocumentCategory } from '../../documents/schemas.ts';
import { documentTypes, workerDocuments } from '../../documents/server/tables.ts';
import { contracts, workers } from '../../workers/server/tables.ts';
import type { HandInEventKind, HandInState } from '../schemas.ts';

/** A document that a worker was asked for, or sent unasked. Once approved it is filed among their documents. */
export const handIns = pgTable(
  'hand_ins',
  {
    ...customerRow(),
    contractId: uuid().notNull(),
    workerId: uuid().notNull(),
    companyId: uuid().notNull(),
    typeId: uuid().notNull(),
    category: text().$type<DocumentCategory>().notNull(),
    state: text().$type<HandInState>().notNull(),
    /** Grows with each move, so that nobody decides on files that they have not seen. */
    version: integer().notNull(),
    /** No reference: it only says whom to tell, and the name outlives their record. Both are null for one sent unasked. */
    askedById: uuid(),
    askedByName: text(),
    note: text(),
    dueOn: date(),
    reason: text(),
    /** A higher feature's record that asked for it. */
    sourceId: uuid(),
    documentId: uuid(),
    createdAt: instant().notNull(),
    changedAt: instant().notNull(),
    answeredAt: instant(),
    remindedAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.contractId, contracts),
    reference(table, table.workerId, workers),
    reference(table, table.companyId, companies),
    reference(table, table.typeId, documentTypes),
    reference(table, table.documentId, workerDocuments).onDelete('cascade'),
    index('hand_ins_contract').on(table.customerId, table.contractId, table.typeId),
    index('hand_ins_worker').on(table.customerId, table.workerId),
    index('hand_ins_state').on(table.customerId, table.state, table.changedAt),
    index('hand_ins_source').on(table.customerId, table.sourceId).where(sql`source_id is not null`),
    index('hand_ins_document').on(table.customerId, table.documentId).where(sql`document_id is not null`),
  ],
);

export const handInEvents = pgTable(
  'hand_in_events',
  {
    ...customerRow(),
    handInId: uuid().notNull(),
    kind: text().$type<HandInEventKind>().notNull(),
    actorName: text(),
    note: text(),
    at: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.handInId, handIns).onDelete('cascade'),
    index('hand_in_events_hand_in').on(table.customerId, table.handInId),
  ],
);

export const handInAttachments = pgTable(
  'hand_in_attachments',
  { ...customerRow(), handInId: uuid().notNull(), attachmentId: uuid().notNull() },
  (table) => [
    ...isolated(table),
    reference(table, table.handInId, handIns).onDelete('cascade'),
    reference(table, table.attachmentId, attachments),
    index('hand_in_attachments_hand_in').on(table.customerId, table.handInId),
    uniqueIndex('hand_in_attachments_attachment').on(table.customerId, table.attachmentId),
  ],
);

export type HandIn = typeof handIns.$inferSelect;

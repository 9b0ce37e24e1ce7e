import { sql } from 'drizzle-orm';
import { boolean, date, index, pgTable, smallint, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { companies, companyUnits } from '../../companies/server/tables.ts';
import { signatureRequests } from '../../signatures/server/tables.ts';
import { contracts, workers } from '../../workers/server/tables.ts';
import type { DocumentCategory, DocumentMode, DocumentOrigin, DocumentState, DocumentTypeKey } from '../schemas.ts';

export const documentTypes = pgTable(
  'document_types',
  {
    ...customerRow(),
    /** Null for a type of the customer's own. */
    key: text().$type<DocumentTypeKey>(),
    name: text().notNull(),
    foldedName: text().notNull(),
    sensitive: boolean().notNull(),
    partOfRecord: boolean().notNull(),
    expires: boolean().notNull(),
    warningDays: smallint().notNull(),
    visibleByDefault: boolean().notNull(),
    workerMaySend: boolean().notNull(),
    sharedWithTakers: boolean().notNull(),
    retentionYears: smallint(),
    enabled: boolean().notNull(),
  },
  (table) => [
    ...isolated(table),
    uniqueIndex('document_types_key').on(table.customerId, table.key),
    uniqueIndex('document_types_name').on(table.customerId, table.foldedName),
  ],
);

/** One act of sending. Whoever reaches one of its documents sees it. */
export const documentSendings = pgTable(
  'document_sendings',
  {
    ...customerRow(),
    title: text().notNull(),
    foldedTitle: text().notNull(),
    message: text(),
    /** A hash of the sender and the whole call, by which the same call made twice sends once. */
    fingerprint: text(),
    senderName: text().notNull(),
    sentAt: instant().notNull(),
  },
  (table) => [...isolated(table), uniqueIndex('document_sendings_fingerprint').on(table.customerId, table.fingerprint)],
);

/** Holds the files that several documents share, so that no deletion takes what another still needs. See `purgeSharedFiles`. */
export const documentSendingFiles = pgTable(
  'document_sending_files',
  { ...customerRow(), sendingId: uuid().notNull(), fileId: uuid().notNull() },
  (table) => [
    ...isolated(table),
    reference(table, table.sendingId, documentSendings),
    reference(table, table.fileId, files),
    uniqueIndex('document_sending_files_file').on(table.customerId, table.fileId),
  ],
);

/** One contract's document. Its company, taker and allocation are those of the day on which it was issued. */
export const workerDocuments = pgTable(
  'worker_documents',
  {
    ...customerRow(),
    contractId: uuid().notNull(),
    workerId: uuid().notNull(),
    companyId: uuid().notNull(),
    takerId: uuid(),
    allocationId: uuid(),
    typeId: uuid().notNull(),
    title: text().notNull(),
    foldedTitle: text().notNull(),
    category: text().$type<DocumentCategory>().notNull(),
    origin: text().$type<DocumentOrigin>().notNull(),
    mode: text().$type<DocumentMode>().notNull(),
    state: text().$type<DocumentState>().notNull(),
    visible: boolean().notNull(),
    /** A manager sees it only if their profile shows pay. */
    showsPay: boolean().notNull(),
    /** Staff see it only if they may see the worker's record. */
    showsRecord: boolean().notNull(),
    /** Its file's; for several files, that of their canonical list. */
    sha256: text().notNull(),
    sendingId: uuid(),
    signatureRequestId: uuid(),
    supersededById: uuid(),
    supersessionReason: text(),
    issuedAt: instant().notNull(),
    /** No reference, so that the document outlives its sender's own record. */
    issuedById: uuid(),
    issuedByName: text(),
    readAt: instant(),
    approvedAt: instant(),
    remindedAt: instant(),
    expiresOn: date(),
    expiryWarnedAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.contractId, contracts),
    reference(table, table.workerId, workers),
    reference(table, table.companyId, companies),
    reference(table, table.takerId, companyUnits),
    reference(table, table.allocationId, companyUnits),
    reference(table, table.typeId, documentTypes),
    reference(table, table.sendingId, documentSendings),
    reference(table, table.signatureRequestId, signatureRequests),
    reference(table, table.supersededById, table),
    index('worker_documents_contract').on(table.customerId, table.contractId, table.typeId),
    index('worker_documents_worker').on(table.customerId, table.workerId),
    index('worker_documents_sending').on(table.customerId, table.sendingId),
    index('worker_documents_review').on(table.customerId, table.companyId).where(sql`state = 'review'`),
    index('worker_documents_expiry').on(table.customerId, table.expiresOn).where(sql`expires_on is not null`),
    index('worker_documents_signature')
      .on(table.customerId, table.signatureRequestId)
      .where(sql`signature_request_id is not null`),
    index('worker_documents_superseded')
      .on(table.customerId, table.supersededById)
      .where(sql`superseded_by_id is not null`),
  ],
);

export const workerDocumentFiles = pgTable(
  'worker_document_files',
  {
    ...customerRow(),
    documentId: uuid().notNull(),
    fileId: uuid().notNull(),
    contentType: text().notNull(),
    position: smallint().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.documentId, workerDocuments).onDelete('cascade'),
    reference(table, table.fileId, files),
    uniqueIndex('worker_document_files_position').on(table.customerId, table.documentId, table.position),
    index('worker_document_files_file').on(table.customerId, table.fileId),
  ],
);

export type DocumentType = typeof documentTypes.$inferSelect;
export type DocumentSending = typeof documentSendings.$inferSelect;
export type WorkerDocument = typeof workerDocuments.$inferSelect;

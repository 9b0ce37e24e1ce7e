import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, smallint, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import { files } from '../../../platform/server/files/tables.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import { attachments } from '../../attachments/server/tables.ts';
import { companies } from '../../companies/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { contracts, workers } from '../../workers/server/tables.ts';
import type { Capacity, FactorKind, SealState, SignatureLevel, SignatureState, SignerState } from '../schemas.ts';

/** One file, to be signed by a worker and others. Neither changes: a changed document is a new request. */
export const signatureRequests = pgTable(
  'signature_requests',
  {
    ...customerRow(),
    subjectKind: text().notNull(),
    subjectId: uuid().notNull(),
    batchId: uuid().notNull(),
    contractId: uuid().notNull(),
    workerId: uuid().notNull(),
    companyId: uuid().notNull(),
    title: text().notNull(),
    foldedTitle: text().notNull(),
    fileId: uuid().notNull(),
    sha256: text().notNull(),
    pages: integer().notNull(),
    alreadySigned: boolean().notNull(),
    sensitive: boolean().notNull(),
    ordered: boolean().notNull(),
    state: text().$type<SignatureState>().notNull(),
    reason: text(),
    seal: text().$type<SealState>(),
    sealedFileId: uuid(),
    /** No reference, so that the request outlives its sender's own record. */
    requestedById: uuid(),
    requestedByName: text(),
    requestedByRole: text().$type<Role>(),
    createdAt: instant().notNull(),
    settledAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.contractId, contracts),
    reference(table, table.workerId, workers),
    reference(table, table.companyId, companies),
    reference(table, table.fileId, files),
    reference(table, table.sealedFileId, files),
    index('signature_requests_contract').on(table.customerId, table.contractId),
    index('signature_requests_worker').on(table.customerId, table.workerId),
    index('signature_requests_batch').on(table.customerId, table.batchId),
    index('signature_requests_file').on(table.customerId, table.fileId),
    index('signature_requests_sealed_file').on(table.customerId, table.sealedFileId),
    index('signature_requests_stuck')
      .on(table.customerId, table.companyId)
      .where(sql`state = 'review' or seal = 'failed'`),
  ],
);

/** Changed only under its request's row lock. */
export const signatureSigners = pgTable(
  'signature_signers',
  {
    ...customerRow(),
    requestId: uuid().notNull(),
    position: smallint().notNull(),
    capacity: text().$type<Capacity>().notNull(),
    /** Null for an outsider. */
    personId: uuid(),
    /** An outsider's, and the same in every request of a batch: the subject of their one link. */
    invitationId: uuid(),
    name: text().notNull(),
    cpf: text().notNull(),
    /** An outsider's contacts, and the one at which a person received their code. */
    email: text(),
    phone: text(),
    state: text().$type<SignerState>().notNull(),
    /** When their turn came. Until then they see nothing. */
    calledAt: instant(),
    openedAt: instant(),
    /** When they reached the end. */
    readAt: instant(),
    actedAt: instant(),
    level: text().$type<SignatureLevel>(),
    factor: text().$type<FactorKind>(),
    ip: text(),
    /** What the evidence page says of a paper copy or a refusal. */
    note: text(),
    /** A keyed hash of the one-time code, with the documents and the address that it is for. */
    codeDigest: text(),
    codeSentAt: instant(),
    remindedAt: instant(),
    automaticReminders: smallint().notNull().default(0),
    nextReminderAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.requestId, signatureRequests).onDelete('cascade'),
    reference(table, table.personId, people),
    index('signature_signers_request').on(table.customerId, table.requestId),
    uniqueIndex('signature_signers_once')
      .on(table.customerId, table.requestId, table.cpf)
      .where(sql`state <> 'replaced'`),
    index('signature_signers_person').on(table.customerId, table.personId, table.state),
    index('signature_signers_invitation')
      .on(table.customerId, table.invitationId)
      .where(sql`invitation_id is not null`),
  ],
);

/** The scans of a signed paper copy, or of a refusal's record. */
export const signaturePapers = pgTable(
  'signature_papers',
  { ...customerRow(), requestId: uuid().notNull(), attachmentId: uuid().notNull() },
  (table) => [
    ...isolated(table),
    reference(table, table.requestId, signatureRequests).onDelete('cascade'),
    reference(table, table.attachmentId, attachments),
    index('signature_papers_request').on(table.customerId, table.requestId),
    index('signature_papers_attachment').on(table.customerId, table.attachmentId),
  ],
);

export type SignatureRequest = typeof signatureRequests.$inferSelect;
export type Signer = typeof signatureSigners.$inferSelect;

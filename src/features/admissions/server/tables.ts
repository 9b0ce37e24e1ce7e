import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, smallint, text, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import { attachments } from '../../attachments/server/tables.ts';
import { companies } from '../../companies/server/tables.ts';
import { documentTypes } from '../../documents/server/tables.ts';
import type { KitOrder } from '../../kits/schemas.ts';
import { contracts } from '../../workers/server/tables.ts';
import type { AdmissionState, Answers, ItemState, Job } from '../schemas.ts';
import type { Step } from '../steps.ts';

/** Someone invited to a job. Until it is approved, nothing of theirs is in the register. */
export const admissions = pgTable(
  'admissions',
  {
    ...customerRow(),
    companyId: uuid().notNull(),
    cpf: text().notNull(),
    name: text().notNull(),
    foldedName: text().notNull(),
    email: text(),
    cellPhone: text(),
    job: jsonb().$type<Job>().notNull(),
    kit: jsonb().$type<KitOrder>(),
    state: text().$type<AdmissionState>().notNull(),
    version: integer().notNull(),
    createdAt: instant().notNull(),
    /** Who issued the link in use, and so could use it. No reference: it outlives their record. */
    invitedById: uuid().notNull(),
    invitedByName: text().notNull(),
    linkExpiresAt: instant().notNull(),
    privacyVersion: text(),
    privacyAcceptedAt: instant(),
    submittedAt: instant(),
    closedAt: instant(),
    closedByName: text(),
    cancellationReason: text(),
    erasedAt: instant(),
    contractId: uuid(),
    kitIssueId: uuid(),
    /** The first-access code that the link hands over after approval, encrypted. */
    invitationSecret: text(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.companyId, companies),
    reference(table, table.contractId, contracts).onDelete('cascade'),
    index('admissions_state').on(table.customerId, table.state),
    index('admissions_cpf').on(table.customerId, table.cpf),
    index('admissions_company').on(table.customerId, table.companyId),
    index('admissions_contract').on(table.customerId, table.contractId),
  ],
);
export type Admission = typeof admissions.$inferSelect;

/** What HR accepts or returns by itself: a step of the record, or a paper. */
export const admissionItems = pgTable(
  'admission_items',
  {
    ...customerRow(),
    admissionId: uuid().notNull(),
    position: smallint().notNull(),
    step: text().$type<Step>(),
    typeId: uuid(),
    required: boolean().notNull(),
    state: text().$type<ItemState>().notNull(),
    /** It is the hire's to change: until they submit, and again from its return until they submit again. */
    withHire: boolean().notNull(),
    answers: jsonb().$type<Answers>(),
    returnReason: text(),
    reviewedByName: text(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.admissionId, admissions).onDelete('cascade'),
    reference(table, table.typeId, documentTypes),
    index('admission_items_admission').on(table.customerId, table.admissionId),
    check('admission_items_step_or_paper', sql`(step is null) <> (type_id is null)`),
  ],
);
export type ItemRow = typeof admissionItems.$inferSelect;

export const admissionFiles = pgTable(
  'admission_files',
  { ...customerRow(), itemId: uuid().notNull(), attachmentId: uuid().notNull() },
  (table) => [
    ...isolated(table),
    reference(table, table.itemId, admissionItems).onDelete('cascade'),
    reference(table, table.attachmentId, attachments),
    index('admission_files_item').on(table.customerId, table.itemId),
    index('admission_files_attachment').on(table.customerId, table.attachmentId),
  ],
);

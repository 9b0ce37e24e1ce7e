import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import type { Text } from '../../../rules/language.ts';
import { companies } from '../../companies/server/tables.ts';
import { documentTypes, workerDocuments } from '../../documents/server/tables.ts';
import type { Signers } from '../../signatures/schemas.ts';
import type { AskedValues } from '../../templates/schemas.ts';
import { templateVersions } from '../../templates/server/tables.ts';
import { contracts, workers } from '../../workers/server/tables.ts';
import type { KitCategory, KitMode, KitTemplate } from '../schemas.ts';

/** Its templates and types need no references: those are archived or disabled, never deleted. */
export const kits = pgTable(
  'kits',
  {
    ...customerRow(),
    name: text().notNull(),
    foldedName: text().notNull(),
    category: text().$type<KitCategory>().notNull(),
    /** Null for every company. */
    companyId: uuid(),
    templates: jsonb().$type<KitTemplate[]>().notNull(),
    signers: jsonb().$type<Signers>(),
    paperTypeIds: jsonb().$type<string[]>().notNull(),
  },
  (table) => [...isolated(table), reference(table, table.companyId, companies).onDelete('cascade')],
);

/** One act of issuing. It copies what it needs, so that editing or deleting the kit changes nothing here. */
export const kitIssues = pgTable(
  'kit_issues',
  {
    ...customerRow(),
    /** The kit's id, or the template's when it went alone. */
    sourceId: uuid().notNull(),
    title: text().notNull(),
    category: text().$type<KitCategory>().notNull(),
    signers: jsonb().$type<Signers>(),
    askedValues: jsonb().$type<AskedValues>().notNull(),
    asksPapers: boolean().notNull(),
    /** A hash of the issuer, the day and the whole order, by which the same call made twice issues once. */
    fingerprint: text(),
    issuedByName: text().notNull(),
    issuedAt: instant().notNull(),
    cancellationReason: text(),
  },
  (table) => [...isolated(table), index('kit_issues_fingerprint').on(table.customerId, table.fingerprint)],
);

/** One template for one contract. It becomes `issued` in the transaction that makes its document, and so only once. */
export const kitDocuments = pgTable(
  'kit_documents',
  {
    ...customerRow(),
    issueId: uuid().notNull(),
    /** In the issue: worker by worker, and in the kit's order. */
    position: integer().notNull(),
    contractId: uuid().notNull(),
    workerId: uuid().notNull(),
    companyId: uuid().notNull(),
    versionId: uuid().notNull(),
    typeId: uuid().notNull(),
    title: text().notNull(),
    mode: text().$type<KitMode>().notNull(),
    showsPay: boolean().notNull(),
    showsRecord: boolean().notNull(),
    state: text().$type<'queued' | 'stopped' | 'issued' | 'abandoned' | 'cancelled'>().notNull(),
    /** Why it stopped. */
    reason: jsonb().$type<Text>(),
    /** Whose rights it is made with: whoever issued it, or last retried it. */
    issuerId: uuid().notNull(),
    issuerRole: text().$type<Role>().notNull(),
    /** A retry is a sending of its own, so that the worker is told of it. */
    sendingId: uuid().notNull(),
    /** Where the newest run puts its PDF. Only that run may issue it, and the next removes what it left. */
    blobKey: text(),
    documentId: uuid(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.issueId, kitIssues),
    reference(table, table.contractId, contracts),
    reference(table, table.workerId, workers),
    reference(table, table.companyId, companies),
    reference(table, table.versionId, templateVersions),
    reference(table, table.typeId, documentTypes),
    reference(table, table.documentId, workerDocuments).onDelete('cascade'),
    uniqueIndex('kit_documents_position').on(table.customerId, table.issueId, table.position),
    index('kit_documents_unmade')
      .on(table.customerId, table.state, table.issueId, table.position)
      .where(sql`state in ('queued', 'stopped')`),
    index('kit_documents_contract').on(table.customerId, table.contractId),
    index('kit_documents_worker').on(table.customerId, table.workerId),
    index('kit_documents_document').on(table.customerId, table.documentId),
  ],
);

export type Kit = typeof kits.$inferSelect;
export type KitIssue = typeof kitIssues.$inferSelect;
export type KitDocument = typeof kitDocuments.$inferSelect;

import { boolean, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import { attachments } from '../../attachments/server/tables.ts';
import type { DocumentMode } from '../../documents/schemas.ts';
import { documentTypes } from '../../documents/server/tables.ts';
import type { Question } from '../fields.ts';
import type { Content, PageSize, StarterKey } from '../schemas.ts';

/** A template is archived, never deleted: documents were made from it. */
export const templates = pgTable(
  'templates',
  {
    ...customerRow(),
    /** Its newest version's. */
    name: text().notNull(),
    foldedName: text().notNull(),
    typeId: uuid().notNull(),
    mode: text().$type<DocumentMode>().notNull(),
    /** Null for every company. No reference, so that it outlives its company without passing to the others. */
    companyId: uuid(),
    version: integer().notNull(),
    starter: text().$type<StarterKey>(),
    needsLegalReview: boolean().notNull(),
    archivedAt: instant(),
  },
  (table) => [...isolated(table), reference(table, table.typeId, documentTypes)],
);

/** Never rewritten. */
export const templateVersions = pgTable(
  'template_versions',
  {
    ...customerRow(),
    templateId: uuid().notNull(),
    number: integer().notNull(),
    name: text().notNull(),
    content: jsonb().$type<Content>().notNull(),
    asked: jsonb().$type<Question[]>().notNull(),
    optional: jsonb().$type<string[]>().notNull(),
    /** An uploaded PDF, which later versions and copies share. */
    attachmentId: uuid(),
    pages: jsonb().$type<PageSize[]>().notNull(),
    authorName: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.templateId, templates),
    reference(table, table.attachmentId, attachments),
    uniqueIndex('template_versions_number').on(table.customerId, table.templateId, table.number),
  ],
);

import { boolean, foreignKey, index, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, newId, reference } from '../../../platform/server/database/columns.ts';
import type { Language } from '../../../rules/language.ts';
import { customers } from '../../customers/server/tables.ts';

/** One CPF in one customer, staff included. Roles and evidence name a person; a login only reaches people. */
export const people = pgTable(
  'people',
  {
    ...customerRow(),
    cpf: text().notNull(),
    name: text().notNull(),
    foldedName: text().notNull(),
    email: text(),
    /** Not unique: a family may share one. */
    cellPhone: text(),
    language: text().$type<Language>().notNull().default('pt-BR'),
    loginBlocked: boolean().notNull().default(false),
    privacyVersion: text(),
    privacyAcceptedAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    foreignKey({ name: 'people_customer_id_fk', columns: [table.customerId], foreignColumns: [customers.id] }),
    uniqueIndex('people_cpf').on(table.customerId, table.cpf),
    uniqueIndex('people_email').on(table.customerId, table.email),
    index('people_name').on(table.customerId, table.foldedName, table.id),
  ],
);

// The tables below are global: signing in reads them before any customer is known.

export const logins = pgTable('logins', {
  id: uuid().primaryKey().$defaultFn(newId),
  passwordHash: text().notNull(),
  /** Set while the password is one that HR issued. */
  temporaryUntil: instant(),
  createdAt: instant().notNull(),
});

export type CredentialKind = 'set-up' | 'invitation' | 'first-access-slip' | 'temporary-password';

const credential = () => ({
  customerId: uuid().notNull(),
  personId: uuid().notNull(),
  kind: text().$type<CredentialKind>().notNull(),
  issuedById: uuid(),
  issuedByName: text(),
  issuedAt: instant().notNull(),
});

/**
 * A login reaches a person. The identifiers are this customer's copy, so that editing them changes how the
 * login is found from here and leaves every other customer's way in alone.
 */
export const loginLinks = pgTable(
  'login_links',
  {
    ...credential(),
    loginId: uuid()
      .notNull()
      .references(() => logins.id, { onDelete: 'cascade' }),
    cpf: text().notNull(),
    email: text(),
    cellPhone: text(),
    linkedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.customerId, table.personId] }),
    reference(table, table.personId, people),
    uniqueIndex('login_links_login').on(table.loginId, table.customerId),
    index('login_links_cpf').on(table.cpf),
    index('login_links_email').on(table.email),
    index('login_links_cell_phone').on(table.cellPhone),
  ],
);

/** A person's one unused first-access code. */
export const invitations = pgTable(
  'invitations',
  { ...credential(), codeDigest: text().notNull().unique(), expiresAt: instant().notNull() },
  (table) => [primaryKey({ columns: [table.customerId, table.personId] }), reference(table, table.personId, people)],
);

export const sessions = pgTable(
  'sessions',
  {
    id: uuid().primaryKey().$defaultFn(newId),
    tokenHash: text().notNull().unique(),
    /** Every login that the password opened: a person may have given two of them the same one. */
    loginIds: uuid().array().notNull(),
    customerId: uuid().notNull(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index('sessions_logins').using('gin', table.loginIds), index('sessions_expiry').on(table.expiresAt)],
);

import {
  boolean,
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, newId, reference } from '../../../platform/server/database/columns.ts';
import type { Channel } from '../../../platform/shared/channels.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import type { VisitKind } from '../../../platform/shared/visit.ts';
import type { Language, Text } from '../../../rules/language.ts';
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
    /** Asked of this person in particular, or left by an authenticator that they have lost. */
    secondFactorRequired: boolean().notNull().default(false),
    /** The channels for which the person said that they have no contact. */
    channelsLacked: text().array().$type<Channel[]>().notNull().default([]),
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

export const logins = pgTable(
  'logins',
  {
    id: uuid().primaryKey().$defaultFn(newId),
    passwordHash: text().notNull(),
    /** Set while the password is one that HR issued. */
    temporaryUntil: instant(),
    /** The authenticator's key, encrypted. */
    totpKey: text(),
    /** The latest 30-second steps whose codes have been used. */
    totpUsedSteps: integer().array().notNull().default([]),
    recoveryCodeDigests: text().array().notNull().default([]),
    // Only the person sets these, by proving that they receive there. Recovery uses no others.
    verifiedEmail: text(),
    verifiedCellPhone: text(),
    /** When, and through what, the password was last recovered. */
    recoveredAt: instant(),
    recoveredThrough: text().$type<Channel>(),
    createdAt: instant().notNull(),
  },
  (table) => [index('logins_verified_email').on(table.verifiedEmail)],
);

export type CodePurpose = 'password-recovery' | 'second-factor-recovery' | 'contact';

/** A code that was sent to an e-mail or a cell phone, until it is used. */
export const sentCodes = pgTable(
  'sent_codes',
  {
    digest: text().primaryKey(),
    loginId: uuid()
      .notNull()
      .references(() => logins.id, { onDelete: 'cascade' }),
    purpose: text().$type<CodePurpose>().notNull(),
    channel: text().$type<Channel>().notNull(),
    address: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index('sent_codes_login').on(table.loginId), index('sent_codes_expiry').on(table.expiresAt)],
);

/** An `invitation` went only to the person's e-mail. Its issuer could see a `shown-invitation`. */
export type CredentialKind = 'set-up' | 'invitation' | 'shown-invitation' | 'first-access-slip' | 'temporary-password';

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
    foldedName: text().notNull(),
    email: text(),
    cellPhone: text(),
    linkedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.customerId, table.personId] }),
    reference(table, table.personId, people),
    uniqueIndex('login_links_login').on(table.loginId, table.customerId),
    uniqueIndex('login_links_person').on(table.personId),
    index('login_links_cpf').on(table.cpf),
    index('login_links_name').on(table.foldedName, table.personId),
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

/** A session's stay at a customer with someone else's rights. The session keeps it until its owner leaves. */
export interface Visit {
  kind: VisitKind;
  customerId: string;
  /** Whose rights are borrowed, and in which role. */
  personId: string;
  role: Role;
  /** The visitor's own role and permission, which they must go on holding. */
  visitorRole: Role;
  permissionId: string;
  supportGrantId?: string;
  endsAt: string;
}

export const sessions = pgTable(
  'sessions',
  {
    id: uuid().primaryKey().$defaultFn(newId),
    tokenHash: text().notNull().unique(),
    /** Every login that the password opened: a person may have given two of them the same one. */
    loginIds: uuid().array().notNull(),
    /** Those of them whose second factor has been given. */
    verifiedLoginIds: uuid().array().notNull().default([]),
    customerId: uuid().notNull(),
    /** An authenticator key that was shown and is not confirmed yet, encrypted. */
    provisionalKey: text(),
    visit: jsonb().$type<Visit>(),
    ip: text(),
    userAgent: text(),
    /** When the password was last typed. */
    provedAt: instant().notNull(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index('sessions_logins').using('gin', table.loginIds), index('sessions_expiry').on(table.expiresAt)],
);

/** The operator's own versions. With none, the built-in one is in force. */
export const privacyPolicies = pgTable('privacy_policies', {
  version: text().primaryKey(),
  sections: jsonb().$type<{ heading: Text; body: Text }[]>().notNull(),
  publishedAt: instant().notNull(),
});

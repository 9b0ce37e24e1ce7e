import { sql } from 'drizzle-orm';
import { check, date, index, integer, jsonb, pgTable, smallint, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { companies } from '../../companies/server/tables.ts';
import type { ConsentKind, MemberDetails, MembershipState, PaperState, PartnerState } from '../schemas.ts';

// All these rows are the operator's. Ids beside a `…CustomerId` are that customer's, and have no foreign key.

export const associationSettings = pgTable(
  'association_settings',
  {
    ...customerRow(),
    name: text().notNull(),
    /** Its legal entity, one of the operator's companies. */
    companyId: uuid().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.companyId, companies),
    uniqueIndex('association_settings_one').on(table.customerId),
  ],
);

/** Never rewritten. On a day, the last row written for the latest `validFrom` up to it applies. */
export const associationTerms = pgTable(
  'association_terms',
  {
    ...customerRow(),
    validFrom: date().notNull(),
    /** For each month. */
    dues: money().notNull(),
    body: text().notNull(),
    authorName: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [...isolated(table), check('association_terms_dues', sql`dues >= 0`)],
);

export const associationPartners = pgTable(
  'association_partners',
  {
    ...customerRow(),
    partnerCustomerId: uuid().notNull(),
    companyId: uuid().notNull(),
    companyName: text().notNull(),
    companyTaxId: text().notNull(),
    foldedName: text().notNull(),
    /** Only an `active` one takes new members. An `ended` one keeps those that it has. */
    state: text().$type<PartnerState>().notNull(),
    /** The last day of a month on which a deduction still enters that month's payroll. */
    cutOffDay: smallint().notNull(),
    duesItemCode: text().notNull(),
    loanItemCode: text().notNull(),
    consentedByName: text(),
    consentedAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    uniqueIndex('association_partners_company').on(table.customerId, table.companyId),
    index('association_partners_customer').on(table.customerId, table.partnerCustomerId),
    check('association_partners_cut_off', sql`cut_off_day between 1 and 28`),
  ],
);

/** One application and what came of it. Whoever joins again has a new row. */
export const memberships = pgTable(
  'memberships',
  {
    ...customerRow(),
    partnerId: uuid().notNull(),
    memberCustomerId: uuid().notNull(),
    personId: uuid().notNull(),
    contractId: uuid().notNull(),
    companyId: uuid().notNull(),
    state: text().$type<MembershipState>().notNull(),
    /** Given on approval. */
    number: integer(),
    name: text().notNull(),
    foldedName: text().notNull(),
    cpf: text().notNull(),
    registration: text(),
    branch: text(),
    position: text(),
    admissionDate: date(),
    salary: money(),
    details: jsonb().$type<MemberDetails>().notNull(),
    consents: text().array().$type<ConsentKind[]>().notNull(),
    termsId: uuid().notNull(),
    /** What the card's QR holds. It opens nothing but the public check, and is shown again at every look. */
    cardToken: text(),
    /** Why it was denied or ended. */
    reason: text(),
    decidedByName: text(),
    createdAt: instant().notNull(),
    signedAt: instant(),
    joinedOn: date(),
    leftOn: date(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.partnerId, associationPartners),
    reference(table, table.termsId, associationTerms),
    uniqueIndex('memberships_open')
      .on(table.customerId, table.personId)
      .where(sql`state in ('unsigned', 'waiting', 'active')`),
    uniqueIndex('memberships_number').on(table.customerId, table.number),
    uniqueIndex('memberships_card').on(table.customerId, table.cardToken),
    index('memberships_person').on(table.customerId, table.personId),
    index('memberships_contract').on(table.customerId, table.contractId),
    index('memberships_partner').on(table.customerId, table.partnerId, table.state),
    index('memberships_name').on(table.customerId, table.foldedName),
    check('memberships_joined', sql`(state in ('active', 'ended')) = (number is not null and joined_on is not null)`),
  ],
);

/** A member's paper: one that they sign at their own customer, or a file kept here. */
export const associationPapers = pgTable(
  'association_papers',
  {
    ...customerRow(),
    membershipId: uuid().notNull(),
    kind: text().notNull(),
    /** What it belongs to, such as a loan. */
    subjectId: uuid().notNull(),
    title: text().notNull(),
    fileName: text().notNull(),
    contentType: text().notNull(),
    state: text().$type<PaperState>().notNull(),
    /** At the member's customer. */
    signatureRequestId: uuid(),
    fileId: uuid(),
    createdAt: instant().notNull(),
    signedAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.membershipId, memberships),
    reference(table, table.fileId, files),
    index('association_papers_membership').on(table.customerId, table.membershipId),
    index('association_papers_subject').on(table.customerId, table.subjectId),
    index('association_papers_file').on(table.customerId, table.fileId),
    check('association_papers_source', sql`num_nonnulls(signature_request_id, file_id) = 1`),
  ],
);

export type AssociationTerms = typeof associationTerms.$inferSelect;
export type Partner = typeof associationPartners.$inferSelect;
export type Membership = typeof memberships.$inferSelect;
export type Paper = typeof associationPapers.$inferSelect;

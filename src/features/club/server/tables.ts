import { sql } from 'drizzle-orm';
import { boolean, check, date, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import type { OfferCategory, VoucherState } from '../schemas.ts';

// All these rows are the operator's.

export const clubs = pgTable(
  'clubs',
  {
    ...customerRow(),
    name: text().notNull(),
    foldedName: text().notNull(),
    description: text(),
    url: text(),
    active: boolean().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [...isolated(table), uniqueIndex('clubs_name').on(table.customerId, table.foldedName)],
);

/** The customers whose workers are offered a club. A merge may leave a pair twice, which does no harm. */
export const clubAudiences = pgTable(
  'club_audiences',
  { ...customerRow(), clubId: uuid().notNull(), audienceCustomerId: uuid().notNull() },
  (table) => [
    ...isolated(table),
    reference(table, table.clubId, clubs).onDelete('cascade'),
    index('club_audiences_customer').on(table.customerId, table.audienceCustomerId, table.clubId),
  ],
);

export const clubOffers = pgTable(
  'club_offers',
  {
    ...customerRow(),
    clubId: uuid().notNull(),
    title: text().notNull(),
    partnerName: text().notNull(),
    description: text().notNull(),
    foldedWords: text().notNull(),
    category: text().$type<OfferCategory>().notNull(),
    city: text(),
    state: text(),
    foldedPlace: text(),
    url: text(),
    coupon: text(),
    startsOn: date().notNull(),
    endsOn: date(),
    totalLimit: integer(),
    personLimit: integer().notNull(),
    validDays: integer().notNull(),
    issuedCount: integer().notNull().default(0),
    active: boolean().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.clubId, clubs),
    index('club_offers_club').on(table.customerId, table.clubId),
    check('club_offers_within_limit', sql`issued_count <= total_limit`),
  ],
);

/** Revoking blanks the name and contacts. The row stays, as proof and so that limits outlast joining again. */
export const clubConsents = pgTable(
  'club_consents',
  {
    ...customerRow(),
    clubId: uuid().notNull(),
    holderCustomerId: uuid().notNull(),
    /** A person of the holder. */
    personId: uuid().notNull(),
    name: text(),
    email: text(),
    cellPhone: text(),
    version: integer().notNull(),
    givenAt: instant().notNull(),
    revokedAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.clubId, clubs),
    index('club_consents_person').on(table.customerId, table.personId),
    index('club_consents_club').on(table.customerId, table.clubId),
    check(
      'club_consents_contacts',
      sql`num_nonnulls(name, email, cell_phone) = case when revoked_at is null then 3 else 0 end`,
    ),
  ],
);

export const clubVouchers = pgTable(
  'club_vouchers',
  {
    ...customerRow(),
    offerId: uuid().notNull(),
    consentId: uuid().notNull(),
    code: text().notNull(),
    state: text().$type<Exclude<VoucherState, 'expired'>>().notNull(),
    issuedAt: instant().notNull(),
    expiresOn: date().notNull(),
    usedAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.offerId, clubOffers),
    reference(table, table.consentId, clubConsents),
    uniqueIndex('club_vouchers_code').on(table.customerId, table.code),
    index('club_vouchers_consent').on(table.customerId, table.consentId, table.offerId),
  ],
);

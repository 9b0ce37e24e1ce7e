import { index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';

/** A link and an access code, for someone with no login. */
export const guestPasses = pgTable(
  'guest_passes',
  {
    ...customerRow(),
    kind: text().notNull(),
    /** A record of the kind's own feature. */
    subjectId: uuid().notNull(),
    tokenHash: text().notNull(),
    codeHash: text().notNull(),
    /** The name of the member of staff who was shown both. Null when only the guest was sent them. */
    handedOverBy: text(),
    issuedAt: instant().notNull(),
    expiresAt: instant().notNull(),
    revokedAt: instant(),
    openedAt: instant(),
  },
  (table) => [
    ...isolated(table),
    uniqueIndex('guest_passes_token').on(table.customerId, table.tokenHash),
    index('guest_passes_subject').on(table.customerId, table.subjectId),
  ],
);

export const guestSessions = pgTable(
  'guest_sessions',
  {
    ...customerRow(),
    passId: uuid().notNull(),
    tokenHash: text().notNull(),
    /** Under the session's own secret, so that the code can be asked for again without the link. */
    codeHash: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.passId, guestPasses).onDelete('cascade'),
    uniqueIndex('guest_sessions_token').on(table.customerId, table.tokenHash),
  ],
);

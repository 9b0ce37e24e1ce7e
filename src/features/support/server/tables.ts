import { date, index, integer, pgTable, smallint, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import { people } from '../../identity/server/tables.ts';
import type { SupportRequestState, SupportSide } from '../schemas.ts';

/** A customer's leave for support to come in, with the rights of the person who gave it. */
export const supportGrants = pgTable(
  'support_grants',
  {
    ...customerRow(),
    tokenHash: text().notNull(),
    reason: text().notNull(),
    grantedById: uuid().notNull(),
    /** One of the operator's people, so no reference. */
    usedById: uuid(),
    usedByName: text(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
    revokedAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.grantedById, people).onDelete('cascade'),
    uniqueIndex('support_grants_token').on(table.customerId, table.tokenHash),
  ],
);

/** Addressed to the operator, and stored as its rows. A rating names nobody. */
export const ratings = pgTable(
  'ratings',
  {
    ...customerRow(),
    score: smallint().notNull(),
    comment: text(),
    role: text().$type<Role>(),
    customerName: text().notNull(),
    day: date().notNull(),
  },
  (table) => isolated(table),
);

/** Stored as the operator's rows, so that the desk has one queue. The requester and the token are the customer's. */
export const supportRequests = pgTable(
  'support_requests',
  {
    ...customerRow(),
    number: integer().notNull(),
    requesterCustomerId: uuid().notNull(),
    requesterId: uuid().notNull(),
    requesterName: text().notNull(),
    subject: text().notNull(),
    /** Its number, subject, customer and requester. */
    foldedWords: text().notNull(),
    state: text().$type<SupportRequestState>().notNull(),
    supportGrantId: uuid(),
    closedByName: text(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    index('support_requests_requester').on(table.customerId, table.requesterCustomerId),
    index('support_requests_queue').on(table.customerId, table.state, table.updatedAt),
  ],
);

export const supportMessages = pgTable(
  'support_messages',
  {
    ...customerRow(),
    requestId: uuid().notNull(),
    side: text().$type<SupportSide>().notNull(),
    /** One of the customer's people or of the operator's, so no reference. */
    authorId: uuid().notNull(),
    authorName: text().notNull(),
    body: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.requestId, supportRequests).onDelete('cascade'),
    index('support_messages_request').on(table.customerId, table.requestId, table.id),
  ],
);

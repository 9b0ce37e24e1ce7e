import { sql } from 'drizzle-orm';
import { boolean, index, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import type { NoticeChannel } from '../../../platform/shared/channels.ts';
import type { TextValues } from '../../../rules/language.ts';
import { people } from '../../identity/server/tables.ts';
import type { TextMessageRule, Topic } from '../schemas.ts';

/** Stored as a type and its values, and put into words when read, in the reader's language. */
export const notifications = pgTable(
  'notifications',
  {
    ...customerRow(),
    personId: uuid().notNull(),
    type: text().notNull(),
    values: jsonb().$type<TextValues>().notNull(),
    link: text(),
    /** What it is about, where a person must hear of that only once. */
    occasion: text(),
    createdAt: instant().notNull(),
    readAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.personId, people).onDelete('cascade'),
    index('notifications_person').on(table.customerId, table.personId, table.id),
    index('notifications_unread').on(table.customerId, table.personId).where(sql`read_at is null`),
    uniqueIndex('notifications_occasion').on(table.customerId, table.occasion, table.personId),
  ],
);

export const outgoingMessages = pgTable(
  'outgoing_messages',
  {
    ...customerRow(),
    /** The messages that one job sends. */
    dispatchId: uuid().notNull(),
    /** Null for an outsider. */
    personId: uuid(),
    channel: text().$type<NoticeChannel>().notNull(),
    /** For a push. It is no reference, because the message outlives the subscription. */
    subscriptionId: uuid(),
    type: text().notNull(),
    /** Its notification's, by which it is taken back while it waits. */
    link: text(),
    /** Encrypted, since it may hold a one-time code, and erased once it has left or been given up. */
    content: text(),
    state: text().$type<'queued' | 'sent' | 'failed'>().notNull(),
    createdAt: instant().notNull(),
    sentAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.personId, people).onDelete('cascade'),
    index('outgoing_messages_dispatch').on(table.customerId, table.dispatchId, table.id),
    index('outgoing_messages_person').on(table.customerId, table.personId),
  ],
);

/** Only what a person has chosen. The rest follows the defaults, which move with their contacts and devices. */
export const notificationPreferences = pgTable(
  'notification_preferences',
  {
    ...customerRow(),
    personId: uuid().notNull(),
    topic: text().$type<Topic>().notNull(),
    channel: text().$type<NoticeChannel>().notNull(),
    enabled: boolean().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.personId, people).onDelete('cascade'),
    uniqueIndex('notification_preferences_choice').on(table.customerId, table.personId, table.topic, table.channel),
  ],
);

/** At most one row for a customer, under the customer's own id. */
export const notificationSettings = pgTable(
  'notification_settings',
  { ...customerRow(), textMessages: text().$type<TextMessageRule>().notNull() },
  (table) => isolated(table),
);

/** One browser on one device. It serves one person at a time. */
export const pushSubscriptions = pgTable(
  'push_subscriptions',
  {
    ...customerRow(),
    personId: uuid().notNull(),
    endpointDigest: text().notNull(),
    /** The endpoint and its keys, encrypted: with them anyone could write to the device. */
    secret: text().notNull(),
    /** The portal's key when the browser subscribed. Push services refuse what another key signs. */
    keyId: text().notNull(),
    /** The latest session on the device. It may have run out, which leaves the subscription; ending it does not. */
    sessionId: uuid(),
    userAgent: text(),
    createdAt: instant().notNull(),
    renewedAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.personId, people).onDelete('cascade'),
    uniqueIndex('push_subscriptions_endpoint').on(table.customerId, table.endpointDigest),
    index('push_subscriptions_person').on(table.customerId, table.personId),
  ],
);

import { pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated } from '../../../platform/server/database/columns.ts';

/** An outsider has no record of their own, so it stands under `signatureSigners.invitationId`. */
export const signerPrivacyAcceptances = pgTable(
  'signer_privacy_acceptances',
  {
    ...customerRow(),
    invitationId: uuid().notNull(),
    /** A pass that was handed over may have been used by another, so each one accepts for itself. */
    passId: uuid().notNull(),
    version: text().notNull(),
    acceptedAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    uniqueIndex('signer_privacy_acceptances_once').on(
      table.customerId,
      table.invitationId,
      table.passId,
      table.version,
    ),
  ],
);

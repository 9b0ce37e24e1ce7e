import { pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { instant, newId } from '../../../platform/server/database/columns.ts';

/** Global: the certificates that the installation made for itself. */
export const sealCertificates = pgTable('seal_certificates', {
  id: uuid().primaryKey().$defaultFn(newId),
  /** DER, in base64. */
  certificate: text().notNull(),
  /** Encrypted. */
  privateKey: text().notNull(),
  validFrom: instant().notNull(),
  renewAt: instant().notNull(),
});

/** Global: a code is looked up before any customer is known. It says nothing once its subject is gone. */
export const verificationCodes = pgTable(
  'verification_codes',
  {
    codeHash: text().primaryKey(),
    customerId: uuid().notNull(),
    subjectKind: text().notNull(),
    subjectId: uuid().notNull(),
    /** The code, encrypted, to show it again. */
    secret: text().notNull(),
  },
  (table) => [uniqueIndex('verification_codes_subject').on(table.customerId, table.subjectId, table.subjectKind)],
);

import { type AnyColumn, notInArray, type SQL, sql } from 'drizzle-orm';
import { auditEntries } from '../../../platform/server/audit/tables.ts';
import { type ConfidentialRows, confidentialRows } from '../../../platform/server/confidential-rows.ts';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { evidenceEvents } from '../../evidence/server/tables.ts';
import { confidentialKinds } from './signature-kind.ts';
import { signatureRequests, signatureSigners } from './tables.ts';

const { id, subjectKind, fileId, sealedFileId } = signatureRequests;

/** The column holds no such value of a confidential request. */
function isNone(column: AnyColumn, ofRequest: AnyColumn): (context: Context) => SQL {
  return (context) => {
    const confidential = ofCustomer(context, signatureRequests, anyOf(subjectKind, confidentialKinds(context)));
    return sql`not exists (select from ${signatureRequests} where ${confidential} and ${ofRequest} = ${column})`;
  };
}

const guards: ConfidentialRows[] = [
  { table: signatureRequests, readable: (context) => notInArray(subjectKind, confidentialKinds(context)) },
  { table: signatureSigners, readable: isNone(signatureSigners.requestId, id) },
  { table: evidenceEvents, readable: isNone(evidenceEvents.subjectId, id) },
  { table: auditEntries, readable: isNone(auditEntries.subjectId, id) },
  { table: files, readable: isNone(files.id, fileId) },
  { table: files, readable: isNone(files.id, sealedFileId) },
];

export const confidentialSignatures: Offer[] = guards.map((guard) => confidentialRows.offer(guard));

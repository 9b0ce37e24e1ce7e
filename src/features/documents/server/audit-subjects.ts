import { and } from 'drizzle-orm';
import { type Act, type AuditSubject, audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { type acts, actsToOwner, fieldNames, readings } from '../locales/acts.ts';
import { documentPermissions } from '../schemas.ts';
import { documentSubjectKind } from './document-files.ts';
import { documentTypesOf, typeFinder, typeName } from './document-types.ts';
import { documentsInScope, sendingsInScope } from './scope.ts';
import { documentSendings, type WorkerDocument, workerDocuments } from './tables.ts';

type About = Pick<WorkerDocument, 'id' | 'workerId' | 'companyId'>;

export function actOn({ id, workerId, companyId }: About, action: keyof typeof acts): Act {
  return { action, subjectId: id, personId: workerId, companyId };
}

/** Records another person's reading, and any of a sensitive paper. The worker's trail leaves out what is hidden from them. */
export async function auditReading(
  context: ActorContext,
  document: WorkerDocument,
  verb: 'viewed' | 'downloaded' | 'evidence-viewed',
): Promise<void> {
  const { personId, visitor } = context.actor;
  const isOwner = document.workerId === personId && !visitor;
  if (isOwner && !(await typeFinder(context))(document.typeId).sensitive) return;
  await audit(context, actOn(document, document.visible ? `worker-document.${verb}` : 'worker-document.viewed-hidden'));
}

const named = (...fields: (keyof typeof fieldNames)[]): AuditSubject['fields'] =>
  Object.fromEntries(fields.map((field) => [field, { name: fieldNames[field] }]));

export const documentSubjects: AuditSubject[] = [
  {
    kind: documentSubjectKind,
    permission: documentPermissions.follow,
    fields: { expiresOn: { name: fieldNames.expiresOn, as: 'day' }, supersededById: null },
    toOwner: actsToOwner,
    routes: {
      '/worker-documents': readings.list,
      '/me/worker-documents': readings.list,
      '/worker-documents/:id': readings.one,
    },
    async names(context, ids) {
      const { id, title } = workerDocuments;
      const rows = await context.db
        .select({ id, title })
        .from(workerDocuments)
        .where(and(documentsInScope(context), anyOf(id, ids)));
      return rows.map((row) => [row.id, row.title]);
    },
  },
  {
    kind: 'document-sending',
    permission: documentPermissions.follow,
    fields: named('documents'),
    routes: { '/document-sendings': readings.sendings },
    async names(context, ids) {
      const { id, title } = documentSendings;
      const rows = await context.db
        .select({ id, title })
        .from(documentSendings)
        .where(and(sendingsInScope(context), anyOf(id, ids)));
      return rows.map((row) => [row.id, row.title]);
    },
  },
  {
    kind: 'document-type',
    permission: documentPermissions.view,
    fields: {
      ...named('name', 'sensitive', 'partOfRecord', 'expires', 'warningDays'),
      ...named('visibleByDefault', 'workerMaySend', 'sharedWithTakers', 'retentionYears', 'enabled'),
    },
    routes: { '/document-types': readings.types },
    names: async (context) =>
      (await documentTypesOf(context)).map((type) => [type.id, typeName(type, context.language)]),
  },
];

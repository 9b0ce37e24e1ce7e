import { eq } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { companies } from '../../companies/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { contracts } from '../../workers/server/tables.ts';
import type { DocumentView } from '../schemas.ts';
import { filesOfDocuments } from './document-files.ts';
import { typeFinder, typeName } from './document-types.ts';
import { expiryStanding } from './expiry.ts';
import { idsOf } from './scope.ts';
import { isHideable } from './signing.ts';
import { abilitiesOf, isMainAdministrator, isSigned } from './states.ts';
import { type WorkerDocument, workerDocuments } from './tables.ts';

/** In their order, in a fixed number of queries. The rows must have passed `documentsInScope`. */
export async function presentDocuments(
  context: ActorContext,
  documents: readonly WorkerDocument[],
): Promise<DocumentView[]> {
  if (documents.length === 0) return [];
  const { db, actor, language } = context;
  const ids = idsOf(documents);
  const rows = await db
    .select({
      id: workerDocuments.id,
      workerName: people.name,
      registration: contracts.registration,
      companyName: companies.name,
      expiry: expiryStanding(context),
      hideable: isHideable(context),
    })
    .from(workerDocuments)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, workerDocuments.workerId)))
    .innerJoin(contracts, ofCustomer(context, contracts, eq(contracts.id, workerDocuments.contractId)))
    .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, workerDocuments.companyId)))
    .where(ofCustomer(context, workerDocuments, anyOf(workerDocuments.id, ids)));
  const surroundings = new Map(rows.map((row) => [row.id, row]));
  const files = await filesOfDocuments(context, ids);
  const typeOf = await typeFinder(context);
  const isMain = actor.scope.kind !== 'own' && documents.some(isSigned) && (await isMainAdministrator(context));

  return documents.map((document) => {
    const { id, title, category, origin, mode, state, visible, contractId, workerId, companyId } = document;
    const { sha256, expiresOn, sendingId, signatureRequestId, supersededById } = document;
    const type = typeOf(document.typeId);
    const { hideable, ...surrounding } = found(surroundings.get(id));
    return {
      ...surrounding,
      ...{ title, category, origin, mode, state, visible, contractId, workerId, companyId },
      ...{ sha256, expiresOn, sendingId, signatureRequestId, supersededById },
      type: { id: type.id, name: typeName(type, language), sensitive: type.sensitive },
      files: (files.get(id) ?? []).map(({ file: { id, name, size }, contentType }) => ({
        id,
        name,
        size,
        contentType,
      })),
      issuedAt: document.issuedAt.toISOString(),
      issuedBy: document.issuedByName,
      readAt: document.readAt?.toISOString() ?? null,
      approvedAt: document.approvedAt?.toISOString() ?? null,
      can: abilitiesOf(actor, document, type, { isMain, hideable }),
    };
  });
}

import { and, eq, ne, sql } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { dayOf, defaultTimeZone } from '../../../rules/calendar.ts';
import { verbatim } from '../../../rules/language.ts';
import { type BundleFile, type BundleScope, type BundleSource, covers } from '../../evidence-bundles/server/index.ts';
import { teamPermissions } from '../../teams/schemas.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { bundleStatuses, stateNames, words } from '../locales/server.ts';
import { documentPermissions } from '../schemas.ts';
import { filesOfDocuments, listOfFiles } from './document-files.ts';
import { documentsInScope, idsOf, isForTakers } from './scope.ts';
import { isOpen } from './states.ts';
import { type WorkerDocument, workerDocuments } from './tables.ts';

const { follow, own, sensitive } = documentPermissions;

/** Those for signing come with their signatures. */
async function documentsFor(context: ActorContext, scope: BundleScope): Promise<WorkerDocument[]> {
  const { contractId, issuedAt, mode, visible } = workerDocuments;
  const documents = await context.db
    .select()
    .from(workerDocuments)
    .where(
      and(
        documentsInScope(context),
        anyOf(contractId, idsOf(scope.contracts)),
        sql`(${issuedAt} at time zone ${defaultTimeZone})::date between ${scope.from} and ${scope.to}`,
        ne(mode, 'sign'),
        scope.audience === 'staff' ? undefined : eq(visible, true),
        scope.audience === 'taker' ? isForTakers(context) : undefined,
      ),
    )
    .orderBy(workerDocuments.id);
  const contracts = new Map(scope.contracts.map((contract) => [contract.id, contract]));
  return documents.filter((document) => {
    const contract = contracts.get(document.contractId);
    return contract && covers(contract, dayOf(document.issuedAt));
  });
}

function statusOf({ mode, state, supersededById, visible }: WorkerDocument): string {
  const status = state === 'pending' || state === 'approved' ? bundleStatuses[mode][state] : stateNames[state]['pt-BR'];
  return [status, supersededById && 'substituído', !visible && 'oculto'].filter(Boolean).join(', ');
}

/** The event that its state could not have come without. */
function impliedBy({ mode, state, readAt }: WorkerDocument): string | undefined {
  if (state === 'review') return 'disputed';
  if (state === 'answered') return 'answered';
  if (mode === 'acknowledge' && state === 'approved') return 'agreed';
  return readAt ? 'read' : undefined;
}

export const documentsInBundles: BundleSource = {
  section: words.documents,
  permissions: [follow, own, sensitive, teamPermissions.pay, workerPermissions.view],
  allows: ({ actor }, audience) => may(actor, audience === 'worker' ? own : follow),

  async items(context, scope) {
    const documents = await documentsFor(context, scope);
    const stored = await filesOfDocuments(context, idsOf(documents));
    return documents.map((document) => {
      const { id, contractId, title, issuedAt, sha256 } = document;
      const parts = (stored.get(id) ?? []).map(({ file }) => file);
      const files: BundleFile[] = parts.map(({ name, key, sha256 }) => ({ name, stored: { key, sha256 } }));
      if (parts.length > 1) files.push({ name: 'arquivos.json', text: listOfFiles(parts), unprinted: true });
      const subjects = [{ id, sha256, implies: impliedBy(document) }];
      return { contractId, title, day: dayOf(issuedAt), status: statusOf(document), files, subjects };
    });
  },

  async gaps(context, scope) {
    const open = (await documentsFor(context, scope)).filter((one) => one.mode === 'acknowledge' && isOpen(one));
    return open.map(({ contractId, title, state }) => ({
      contractId,
      kind: state === 'review' ? 'disputed' : 'unconfirmed',
      title: verbatim(title),
    }));
  },
};

import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { StoredFile } from '../../../platform/server/files/files.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { verbatim } from '../../../rules/language.ts';
import { attachmentsByIds } from '../../attachments/server/index.ts';
import { type BundleFile, type BundleScope, type BundleSource, covers } from '../../evidence-bundles/server/index.ts';
import { stateNames, words } from '../locales/server.ts';
import { signaturePermissions } from '../schemas.ts';
import { filesOf, originalNameOf, papersOf } from './files.ts';
import { ownParts } from './own-parts.ts';
import { idsOf } from './records.ts';
import { followed, isForTakers } from './scope.ts';
import { type SignatureRequest, signatureRequests, signatureSigners } from './tables.ts';
import { impliedAct } from './verifiable.ts';

const { id, contractId, state, seal, sensitive } = signatureRequests;

function shownTo(context: ActorContext, audience: BundleScope['audience']): SQL | undefined {
  if (audience === 'staff') return followed(context);
  if (audience === 'taker') return and(followed(context), eq(sensitive, false), isForTakers(context));
  const stillReadable = sql`(${state} <> 'cancelled' or ${signatureSigners.state} in ('signed', 'paper'))`;
  const theirs = ownParts(context, { rows: eq(signatureSigners.personId, context.actor.personId) }, stillReadable);
  return sql`exists (select from ${signatureSigners} where ${signatureSigners.requestId} = ${id} and ${theirs})`;
}

/** Those sent, or completed, on the days that count. */
async function requestsIn(context: ActorContext, scope: BundleScope, condition?: SQL): Promise<SignatureRequest[]> {
  const contracts = new Map(scope.contracts.map((contract) => [contract.id, contract]));
  const wanted = [anyOf(contractId, contracts.keys()), shownTo(context, scope.audience), condition];
  const rows = await context.db
    .select()
    .from(signatureRequests)
    .where(ofCustomer(context, signatureRequests, ...wanted))
    .orderBy(id);
  return rows.filter((row) =>
    [row.createdAt, row.settledAt].some((at) => at && covers(found(contracts.get(row.contractId)), dayOf(at))),
  );
}

const stored = ({ name, key, sha256 }: StoredFile): BundleFile => ({ name, stored: { key, sha256 } });

export const signaturesInBundles: BundleSource = {
  section: words.section,
  permissions: [signaturePermissions.own, signaturePermissions.follow],
  allows: ({ actor }, audience) => may(actor, signaturePermissions[audience === 'worker' ? 'own' : 'follow']),
  async items(context, scope) {
    const signed = and(eq(state, 'approved'), eq(seal, 'sealed'));
    const requests = await requestsIn(context, scope, scope.audience === 'taker' ? signed : undefined);
    const files = await filesOf(context, requests);
    const papers = await papersOf(context, idsOf(requests));
    const scans = await attachmentsByIds(
      context,
      papers.map(({ attachmentId }) => attachmentId),
    );
    return requests.map((request) => {
      const { alreadySigned } = request;
      const sealed = files.get(request.sealedFileId ?? '');
      const original = stored({ ...found(files.get(request.fileId)), name: originalNameOf(request) });
      const own = papers.filter((paper) => paper.requestId === request.id).map(({ attachmentId }) => attachmentId);
      return {
        contractId: request.contractId,
        title: request.title,
        day: dayOf(request.createdAt),
        status: stateNames[request.state]['pt-BR'],
        files: [
          { ...original, sealed: alreadySigned, unprinted: sealed !== undefined && !alreadySigned },
          ...(sealed ? [{ ...stored(sealed), sealed: true }] : []),
          ...scans.filter((scan) => own.includes(scan.id)).map(({ file }) => stored(file)),
        ],
        subjects: [{ id: request.id, sha256: request.sha256, implies: impliedAct(request) }],
      };
    });
  },
  async gaps(context, scope) {
    const unsigned = await requestsIn(context, scope, inArray(state, ['pending', 'review', 'refused']));
    return unsigned.map((request) => ({
      contractId: request.contractId,
      kind: 'unsigned',
      title: verbatim(request.title),
    }));
  },
};

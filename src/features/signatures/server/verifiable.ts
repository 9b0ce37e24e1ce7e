import type { Context } from '../../../platform/server/context.ts';
import { fill } from '../../../rules/language.ts';
import type { Evidence } from '../../evidence/schemas.ts';
import { readEvidence } from '../../evidence/server/index.ts';
import type { Verifiable } from '../../seals/server/index.ts';
import { capacityNames, signerStateNames, stateNames, words } from '../locales/server.ts';
import { companyOf } from './evidence-sheet.ts';
import { sealedFileOf } from './files.ts';
import { evidenceKind, findRequests, publicTitle, signersOfOne, subjectOf } from './records.ts';
import { isReplaced } from './scope.ts';
import type { SignatureRequest } from './tables.ts';
import { isCurrent } from './turns.ts';

/** An event that the request's state implies. Without it, the chain has lost its end. */
export function impliedAct({ state, seal }: SignatureRequest): string {
  if (seal === 'sealed') return 'sealed';
  if (state === 'cancelled') return 'cancelled';
  return state === 'review' ? 'sent-back' : 'signatures-requested';
}

export async function checkedEvidence(context: Context, request: SignatureRequest): Promise<Evidence> {
  const evidence = await readEvidence(context, subjectOf(request));
  return { ...evidence, intact: evidence.intact && evidence.events.some(({ type }) => type === impliedAct(request)) };
}

export const signedDocuments: Verifiable = {
  kind: evidenceKind,
  async describe(context, id) {
    const [request] = await findRequests(context, [id]);
    if (!request) return null;
    const replaced = (await findRequests(context, [id], isReplaced(context))).length > 0;
    const signers = (await signersOfOne(context, request)).filter(isCurrent);
    return {
      title: publicTitle(request),
      company: (await companyOf(context, request)).name,
      state: replaced ? words.replaced : stateNames[request.state],
      inForce: !replaced && request.state !== 'cancelled',
      intact: (await checkedEvidence(context, request)).intact,
      documentSha256: request.sha256,
      sealedSha256: (await sealedFileOf(context, id))?.sha256 ?? null,
      people: signers.map(({ name, cpf, state, capacity, actedAt }) => ({
        ...{ name, cpf, at: actedAt },
        act: fill(words.inCapacity, { act: signerStateNames[state], capacity: capacityNames[capacity] }),
      })),
    };
  },
};

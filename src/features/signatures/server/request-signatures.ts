import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { Refusal } from '../../../platform/server/refusal.ts';
import { formatCpf } from '../../../rules/identity.ts';
import { fold } from '../../../rules/names.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { recordActs } from '../../evidence/server/index.ts';
import { capacityNames, refuse } from '../locales/server.ts';
import type { Signers } from '../schemas.ts';
import { tellCalled } from './call-signers.ts';
import { actOn, authorIn, subjectOf } from './records.ts';
import { newSigner, resolveSigners } from './resolve-signers.ts';
import { signatureKinds } from './signature-kind.ts';
import { type SignatureRequest, type Signer, signatureRequests, signatureSigners } from './tables.ts';
import { calledNow } from './turns.ts';

export interface SignatureItem {
  subject: { kind: string; id: string };
  /** Requests that share it bring a signer one notice or link. Without it, those of one call do. */
  batchId?: string | undefined;
  /** The caller has checked that it is within reach. */
  contractId: string;
  title: string;
  fileId: string;
  sha256: string;
  /** As `inspectPdf` said. */
  pages: number;
  alreadySigned: boolean;
  /** Its title stays out of notices and of the public check. */
  sensitive: boolean;
  /** Null for the worker alone, where the kind allows it. */
  signers: Signers | null;
}

async function requireSigning(context: Context, items: readonly SignatureItem[]): Promise<void> {
  const { accessCodes } = await currentCustomer(context);
  if (accessCodes && !accessCodes.includes('digital-signature')) throw refuse('SIGNATURES_NOT_ENABLED');
  const alone = signatureKinds.in(context.services).filter((one) => one.workerAlone);
  if (items.some(({ signers, subject }) => !signers && !alone.some(({ kind }) => kind === subject.kind)))
    throw refuse('SIGNERS_TOO_FEW');
}

const lineUp = (signers: readonly Signer[]): string =>
  signers
    .map(({ name, cpf, capacity }) => `${name} (${formatCpf(cpf)}, ${capacityNames[capacity]['pt-BR']})`)
    .join('; ');

/** Starts them all or none, in a fixed number of queries. Gives the requests' ids in the order of the items. */
export async function requestSignatures(context: Context, items: readonly SignatureItem[]): Promise<string[]> {
  if (items.length === 0) return [];
  const { actor, customerId, now } = context;
  await requireSigning(context, items);
  const thisCall = newId();

  const started = (await resolveSigners(context, items)).map(({ item, resolved }) => {
    if (resolved instanceof Refusal) throw resolved;
    const { subject, batchId = thisCall, contractId, title, fileId, sha256, pages, alreadySigned, sensitive } = item;
    const request: SignatureRequest = {
      ...{ customerId, id: newId(), subjectKind: subject.kind, subjectId: subject.id, batchId },
      ...{ contractId, workerId: resolved.workerId, companyId: resolved.companyId },
      ...{ title, foldedTitle: fold(title), fileId, sha256, pages, alreadySigned, sensitive },
      ordered: item.signers?.ordered ?? false,
      ...{ state: 'pending', reason: null, seal: null, sealedFileId: null, createdAt: now, settledAt: null },
      requestedById: actor?.personId ?? null,
      requestedByName: actor?.name ?? null,
      requestedByRole: actor?.role ?? null,
    };
    const signers = resolved.parties.map((party, position) => ({
      ...newSigner(request, party, position),
      ...((position === 0 || !request.ordered) && calledNow(now)),
    }));
    return { request, signers };
  });

  const requests = started.map(({ request }) => request);
  await insertMany(context, signatureRequests, requests);
  await insertMany(
    context,
    signatureSigners,
    started.flatMap(({ signers }) => signers),
  );
  await recordActs(
    context,
    await authorIn(context),
    started.map(({ request, signers }) => ({
      subject: subjectOf(request),
      act: {
        type: 'signatures-requested',
        details: { title: request.title, pages: request.pages, ordered: request.ordered, signers: lineUp(signers) },
      },
    })),
  );
  await audit(context, ...requests.map((request) => actOn(request, 'signature.requested')));
  await tellCalled(
    context,
    started.flatMap(({ request, signers }) =>
      signers.filter(({ calledAt }) => calledAt).map((signer) => ({ request, signer })),
    ),
  );
  return requests.map(({ id }) => id);
}

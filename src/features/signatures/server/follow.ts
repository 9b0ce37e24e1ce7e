import { or, type SQL, sql } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, type Route, route, slowRoute } from '../../../platform/server/http/route.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { attachmentParams } from '../../attachments/schemas.ts';
import { attachmentReply, describeAttachments } from '../../attachments/server/index.ts';
import { evidenceShape } from '../../evidence/schemas.ts';
import { people } from '../../identity/server/tables.ts';
import {
  type SignatureRequestView,
  signaturePermissions,
  signatureRequestItemShape,
  signatureRequestShape,
  signatureRequestsQuery,
} from '../schemas.ts';
import { isAttestable } from './attest.ts';
import { type Copy, copyOf, papersOf, pdfReply } from './files.ts';
import { iso, particularsOf, presenterFor, presentSigner } from './present.ts';
import { actOn, workerAmong } from './records.ts';
import { mayBeReminded } from './remind.ts';
import { isReplaceable, leaversAmong } from './replace-signer.ts';
import { findFollowed, followed, isOwn, isStuck, mayManage } from './scope.ts';
import { type SignatureRequest, signatureRequests } from './tables.ts';
import { signatureMachine } from './turns.ts';
import { checkedEvidence } from './verifiable.ts';

const { follow, manage, attest } = signaturePermissions;

function whoseOf(request: SignatureRequest): Pick<SignatureRequestView, 'subject' | 'workerId'> {
  return { subject: { kind: request.subjectKind, id: request.subjectId }, workerId: request.workerId };
}

function matches(context: ActorContext, search: string): SQL | undefined {
  const named = ofCustomer(context, people, hasWords(people.foldedName, search));
  return or(
    hasWords(signatureRequests.foldedTitle, search),
    sql`${signatureRequests.workerId} in (select ${people.id} from ${people} where ${named})`,
  );
}

const listRoute = route({
  method: 'GET',
  path: '/signature-requests',
  summary: 'The signature requests that the caller follows, newest first',
  access: follow,
  query: signatureRequestsQuery,
  response: pageOf(signatureRequestItemShape),
  async handle(context, { query }) {
    const wanted = [
      followed(context),
      equalsIfGiven(signatureRequests.id, query.id),
      equalsIfGiven(signatureRequests.state, query.state),
      equalsIfGiven(signatureRequests.workerId, query.workerId),
      query.stuck ? isStuck : undefined,
      query.search ? matches(context, query.search) : undefined,
    ];
    const page = await readPage(context, query, [[signatureRequests.id, 'desc']], ({ cursor, after }) =>
      context.db
        .select({ cursor, request: signatureRequests })
        .from(signatureRequests)
        .where(ofCustomer(context, signatureRequests, after, ...wanted))
        .$dynamic(),
    );
    const { headOf } = await presenterFor(
      context,
      page.items.map(({ request }) => request),
    );
    return mapPage(page, ({ request }) => ({ ...headOf(request), ...whoseOf(request) }));
  },
});

async function showRequest(context: ActorContext, id: string): Promise<SignatureRequestView> {
  const { actor, now } = context;
  const request = await findFollowed(context, id);
  const { headOf, signersIn } = await presenterFor(context, [request]);
  const signers = signersIn(id);
  const hasLeft = await leaversAmong(context, signers);
  const attachmentIds = (await papersOf(context, [id])).map(({ attachmentId }) => attachmentId);
  const [open, managing] = [request.state === 'pending', mayManage(actor, request)];
  return {
    ...headOf(request),
    ...whoseOf(request),
    ...(await particularsOf(context, request)),
    parties: signers.map((signer) => ({
      ...presentSigner(signer),
      ...{ id: signer.id, outsider: signer.personId === null, left: open && hasLeft(signer), factor: signer.factor },
      ...{ openedAt: iso(signer.openedAt), readAt: iso(signer.readAt), remindedAt: iso(signer.remindedAt) },
      can: {
        replace: open && managing && isReplaceable(signer, hasLeft(signer)),
        invite: managing && signer.personId === null && (signer.state === 'pending' ? open : signer.state === 'signed'),
      },
    })),
    paperCopy: await describeAttachments(context, attachmentIds),
    can: {
      remind: open && may(actor, manage) && signers.some((signer) => mayBeReminded(signer, now)),
      cancel: managing && signatureMachine.allows(request.state, 'cancel'),
      attest: may(actor, attest) && !isOwn(actor, request) && isAttestable({ request, signer: workerAmong(signers) }),
      retrySeal: may(actor, manage) && request.seal === 'failed',
      download: request.seal === 'sealed',
    },
  };
}

const showRoute = route({
  method: 'GET',
  path: '/signature-requests/:id',
  summary: 'One request, with where each signer stands',
  access: follow,
  params: idParams,
  response: signatureRequestShape,
  handle: (context, { params }) => showRequest(context, params.id),
});

const evidenceRoute = slowRoute({
  method: 'GET',
  path: '/signature-requests/:id/evidence',
  summary: 'Its signed chain of events, checked now against the stored file',
  access: follow,
  params: idParams,
  response: evidenceShape,
  async handle(call, { params }) {
    const { key } = await call.transaction(async (context) =>
      copyOf(context, await findFollowed(context, params.id), 'original'),
    );
    const stored = await call.services.blobs.read(key).then(sha256, () => null);
    return call.transaction(async (context) => {
      const request = await findFollowed(context, params.id);
      await audit(context, actOn(request, 'signature.evidence-read'));
      const evidence = await checkedEvidence(context, request);
      return { ...evidence, intact: evidence.intact && stored === request.sha256 };
    });
  },
});

const fileRoute = (path: string, copy: Copy, summary: string): Route =>
  slowRoute({
    ...{ method: 'GET', path, summary, access: follow },
    params: idParams,
    response: 'file',
    async handle(call, { params }) {
      const file = await call.transaction(async (context) => {
        const request = await findFollowed(context, params.id);
        await audit(context, actOn(request, 'signature.downloaded', { file: copy }));
        return copyOf(context, request, copy);
      });
      return pdfReply(call, file);
    },
  });

const paperRoute = slowRoute({
  method: 'GET',
  path: '/signature-requests/:id/attachments/:attachmentId',
  summary: 'A scan of the paper copy, or of the record of a refusal',
  access: follow,
  params: attachmentParams,
  response: 'file',
  async handle(call, { params }) {
    await call.transaction(async (context) => {
      const request = await findFollowed(context, params.id);
      found((await papersOf(context, [request.id])).find(({ attachmentId }) => attachmentId === params.attachmentId));
      await audit(context, actOn(request, 'signature.downloaded', { file: 'paper' }));
    });
    return attachmentReply(call, params.attachmentId);
  },
});

export const followingRoutes: Route[] = [
  listRoute,
  showRoute,
  evidenceRoute,
  fileRoute('/signature-requests/:id/file', 'original', 'The PDF as it was sent'),
  fileRoute('/signature-requests/:id/sealed-file', 'sealed', 'The sealed PDF'),
  paperRoute,
];

export const signaturesStuck: WaitingCount = {
  id: 'signaturesStuck',
  permission: follow,
  count: (context) =>
    context.db.$count(signatureRequests, ofCustomer(context, signatureRequests, followed(context), isStuck)),
};

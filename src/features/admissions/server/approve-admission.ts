import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { kitPermissions } from '../../kits/schemas.ts';
import { checkKit, issueKit } from '../../kits/server/index.ts';
import { retractNotifications } from '../../notifications/server/index.ts';
import { admissionLinks } from '../links.ts';
import { approvedLetter, refuse } from '../locales/server.ts';
import { type ApprovalInput, admissionPermissions, admissionShape, approvalInput } from '../schemas.ts';
import { filePapers } from './file-papers.ts';
import { changeAdmission, lockAdmission, requireAlso, requireAnothers, requireVersion } from './find-admission.ts';
import { type Item, itemsOf, namesOf } from './items.ts';
import { makeWorker } from './make-worker.ts';
import { offerLogin } from './offer-login.ts';
import { callHire } from './reach-hire.ts';
import { admissionMoves, awaitsReview } from './states.ts';
import type { Admission } from './tables.ts';
import { actOn } from './trail.ts';
import { presentAdmission } from './view-admission.ts';

export function requireReviewed(items: readonly Item[]): void {
  const unreviewed = items.filter(awaitsReview);
  if (unreviewed.length > 0) throw refuse('ADMISSION_ITEMS_UNREVIEWED', { names: namesOf(unreviewed) });
}

async function issueTheKit(
  context: ActorContext,
  { kit }: Admission,
  contractId: string,
  { acceptStopped }: ApprovalInput,
): Promise<string | null> {
  if (!kit) return null;
  requireAlso(context, kitPermissions.issue);
  const order = { ...kit, contractIds: [contractId] };
  const { problems } = await checkKit(context, order);
  if (problems.length > 0 && !acceptStopped)
    throw refuse('ADMISSION_KIT_STOPS', { titles: problems.map(({ title }) => title).join('; ') });
  return (await issueKit(context, order)).id;
}

async function approveAdmission(context: ActorContext, id: string, input: ApprovalInput): Promise<void> {
  const before = await lockAdmission(context, id);
  await requireAnothers(context, before);
  const state = admissionMoves.move(before.state, 'approve');
  requireVersion(before, input.version);
  const items = await itemsOf(context, id);
  requireReviewed(items);

  const { workerId, contractId } = await makeWorker(context, before, items, input);
  await filePapers(context, contractId, items, input.expiryDays);
  const kitIssueId = await issueTheKit(context, before, contractId, input);
  const closing = { closedAt: context.now, closedByName: context.actor.name };
  const admission = await changeAdmission(context, before, { state, contractId, kitIssueId, ...closing });
  await offerLogin(context, admission, workerId);
  await callHire(context, admission, approvedLetter);
  await retractNotifications(context, admissionLinks.one(id));
  await audit(context, { ...actOn(admission, 'admission.approved'), personId: workerId });
}

export const approveAdmissionRoute = route({
  method: 'POST',
  path: '/admissions/:id/approval',
  summary: 'Create the worker, contract, first access, filed papers and kit, all or none',
  access: admissionPermissions.approve,
  params: idParams,
  body: approvalInput,
  response: admissionShape,
  async handle(context, { params, body }) {
    await approveAdmission(context, params.id, body);
    return presentAdmission(context, params.id);
  },
});

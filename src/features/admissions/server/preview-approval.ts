import { eq, sql } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { Refusal } from '../../../platform/server/refusal.ts';
import { say } from '../../../rules/language.ts';
import { namesAgree } from '../../../rules/names.ts';
import { protectedPeople } from '../../identity/server/index.ts';
import { kitPermissions } from '../../kits/schemas.ts';
import { checkKit } from '../../kits/server/index.ts';
import { sensitiveFields, workerPermissions } from '../../workers/schemas.ts';
import { loadPeopleByCpf, notEnded, recordChanges } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { type ApprovalPreview, admissionPermissions, approvalPreviewShape, previewQuery } from '../schemas.ts';
import { requireReviewed } from './approve-admission.ts';
import { sentPapers } from './file-papers.ts';
import { findAdmission, requireAlso, requireAnothers } from './find-admission.ts';
import { type Item, itemsOf } from './items.ts';
import { makeWorker, recordOf } from './make-worker.ts';
import { loginFor } from './offer-login.ts';
import { requireState } from './states.ts';
import type { Admission } from './tables.ts';

type Outcome = Pick<ApprovalPreview, 'obstacle' | 'login' | 'kit'>;

async function knownPerson(
  context: ActorContext,
  admission: Admission,
  items: readonly Item[],
): Promise<ApprovalPreview['known']> {
  const { actor, db } = context;
  if (admission.state !== 'review' || !may(actor, workerPermissions.view)) return null;
  const known = (await loadPeopleByCpf(context, [admission.cpf])).get(admission.cpf);
  if (!known || (await protectedPeople(context, [known.id])).size > 0) return null;

  const record = recordOf(admission, items);
  const seesSensitive = may(actor, workerPermissions.sensitive);
  const theirs = [eq(contracts.workerId, known.id), notEnded(admission.job.admissionDate)];
  await audit(context, { action: 'worker.read', subjectId: known.id, personId: known.id });
  return {
    name: known.values.name,
    nameDiffers: !namesAgree(record.name, known.values.name),
    hasOpenContract: (await db.$count(contracts, ofCustomer(context, contracts, ...theirs))) > 0,
    changes: recordChanges(known, record).filter(({ field }) => seesSensitive || !sensitiveFields.includes(field)),
    can: { updateRecord: may(actor, workerPermissions.edit) },
  };
}

async function tryApproval(
  context: ActorContext,
  admission: Admission,
  items: readonly Item[],
  updateRecord: boolean,
): Promise<Outcome> {
  await requireAnothers(context, admission);
  requireState(admission, ['review']);
  requireReviewed(items);
  const { workerId, contractId } = await makeWorker(context, admission, items, { updateRecord, samePerson: true });
  const login = await loginFor(context, admission, workerId);
  if (!admission.kit) return { obstacle: null, login, kit: null };

  requireAlso(context, kitPermissions.issue);
  const { documents, problems } = await checkKit(context, { ...admission.kit, contractIds: [contractId] });
  return { obstacle: null, login, kit: { documents, stopped: problems } };
}

/**
 * Makes the worker and takes it all back, so that the rules of the register and of kits are asked and not restated.
 * Messages and jobs are rows, and go back too, as do the locks. The attempt must never reach outside the database.
 */
async function rehearse(context: ActorContext, attempt: () => Promise<Outcome>): Promise<Outcome> {
  await context.db.execute(sql`savepoint rehearsal`);
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { obstacle: say(error.kind.detail, context.language, error.values), login: null, kit: null };
  } finally {
    await context.db.execute(sql`rollback to savepoint rehearsal`);
  }
}

export const previewApprovalRoute = route({
  method: 'GET',
  path: '/admissions/:id/approval-preview',
  summary: "What approving would do: differences from a record of the same CPF, and the kit's missing values",
  access: admissionPermissions.approve,
  params: idParams,
  query: previewQuery,
  response: approvalPreviewShape,
  async handle(context, { params, query }) {
    const admission = await findAdmission(context, params.id);
    const items = await itemsOf(context, admission.id);
    const known = await knownPerson(context, admission, items);
    const updateRecord = query.updateRecord && Boolean(known?.can.updateRecord);
    const outcome = await rehearse(context, () => tryApproval(context, admission, items, updateRecord));
    return { ...outcome, known, papers: sentPapers(items).length };
  },
});

import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { attachmentParams } from '../../attachments/schemas.ts';
import { attachmentReply } from '../../attachments/server/index.ts';
import { kits } from '../../kits/server/tables.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { loadNames } from '../../workers/server/index.ts';
import { refuse } from '../locales/server.ts';
import { admissionPermissions, admissionShape } from '../schemas.ts';
import { findAdmission, isOwn } from './find-admission.ts';
import { isWithheldFrom, itemsOf, itemViewer } from './items.ts';
import { summarize } from './list-admissions.ts';
import { loginFor, workerIdOf } from './offer-login.ts';
import { companyNameOf } from './reach-hire.ts';
import { beforeSubmission, eraseAt, mayAccept, mayReturn, underWay } from './states.ts';
import type { Admission } from './tables.ts';
import { actOn } from './trail.ts';

type View = z.input<typeof admissionShape>;

const iso = (moment: Date | null): string | null => moment?.toISOString() ?? null;

async function kitNameOf(context: ActorContext, { kit }: Admission): Promise<string | null> {
  if (!kit) return null;
  const [row] = await context.db
    .select({ name: kits.name })
    .from(kits)
    .where(byId(context, kits, kit.kitId));
  return row?.name ?? null;
}

async function actionsOn(
  context: ActorContext,
  admission: Admission,
  { own, workerId }: Pick<View, 'own' | 'workerId'>,
): Promise<View['can']> {
  const { actor } = context;
  const { state, erasedAt } = admission;
  const invites = may(actor, admissionPermissions.invite);
  const manages = invites && may(actor, workerPermissions.view) && !own;
  const isUnderWay = underWay.includes(state);
  const lacksLogin = async (personId: string): Promise<boolean> =>
    (await loginFor(context, { ...admission, invitedById: actor.personId }, personId)) === 'offered';
  return {
    edit: manages && isUnderWay,
    changePapers: manages && beforeSubmission.includes(state),
    sendLink: manages && !erasedAt && (workerId ? await lacksLogin(workerId) : isUnderWay),
    cancel: invites && isUnderWay,
    approve: may(actor, admissionPermissions.approve) && !own && state === 'review',
  };
}

export async function presentAdmission(context: ActorContext, id: string): Promise<View> {
  const { actor } = context;
  const admission = await findAdmission(context, id);
  const { job, state } = admission;
  const items = await itemsOf(context, id);
  const view = await itemViewer(context, items);
  const [own, workerId] = [await isOwn(context, admission), await workerIdOf(context, admission)];
  const seesPay = may(actor, workerPermissions.view);
  const reviews = may(actor, admissionPermissions.approve) && !own;
  const summary = summarize(context, admission, await companyNameOf(context, admission), items);
  const can = await actionsOn(context, admission, { own, workerId });
  const owesPassword = state === 'approved' && can.sendLink;
  return {
    ...admission,
    ...job,
    ...summary,
    linkExpired: summary.linkExpired || (owesPassword && admission.linkExpiresAt <= context.now),
    salary: seesPay ? job.salary : null,
    managerName: (await loadNames(context, [job.managerId]))(job.managerId),
    kit: seesPay ? admission.kit : null,
    kitName: await kitNameOf(context, admission),
    privacyAcceptedAt: iso(admission.privacyAcceptedAt),
    submittedAt: iso(admission.submittedAt),
    closedAt: iso(admission.closedAt),
    eraseAt: iso(eraseAt(admission)),
    erasedAt: iso(admission.erasedAt),
    workerId,
    own,
    items: items.map((item) => {
      const withheld = isWithheldFrom(actor, item);
      const judges = reviews && !withheld;
      return {
        ...view(item, withheld),
        ...(withheld && { files: [], returnReason: null }),
        reviewedByName: item.reviewedByName,
        can: { accept: judges && mayAccept(state, item), return: judges && mayReturn(state, item) },
      };
    }),
    can,
  };
}

export const getAdmissionRoute = route({
  method: 'GET',
  path: '/admissions/:id',
  summary: 'An admission with its terms and what the hire has sent, as far as the caller may see',
  access: admissionPermissions.view,
  params: idParams,
  response: admissionShape,
  async handle(context, { params }) {
    const admission = await presentAdmission(context, params.id);
    await audit(context, actOn(admission, 'admission.read'));
    return admission;
  },
});

export const admissionFileRoute = slowRoute({
  method: 'GET',
  path: '/admissions/:id/files/:attachmentId',
  summary: "One of the hire's files, until approval moves it to their documents",
  access: admissionPermissions.view,
  params: attachmentParams,
  response: 'file',
  async handle(call, { params: { id, attachmentId } }) {
    await call.transaction(async (context) => {
      const admission = await findAdmission(context, id);
      const item = found((await itemsOf(context, id)).find((one) => one.attachmentIds.includes(attachmentId)));
      if (isWithheldFrom(context.actor, item)) throw refuse('ADMISSION_ITEM_WITHHELD', { name: item.name });
      await audit(context, actOn(admission, 'admission.file-opened', { item: item.name }));
    });
    return attachmentReply(call, attachmentId);
  },
});

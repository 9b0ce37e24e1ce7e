import { isDeepStrictEqual } from 'node:util';
import { eq, inArray, ne } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { fold } from '../../../rules/names.ts';
import { checkKit } from '../../kits/server/index.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { requireFitTerms } from '../../workers/server/index.ts';
import { refuse } from '../locales/server.ts';
import {
  type AdmissionInput,
  type AdmissionLink,
  admissionInput,
  admissionLinkShape,
  admissionPermissions,
  admissionShape,
  contactsDiffer,
} from '../schemas.ts';
import { changeAdmission, lockAdmission, requireAlso, requireAnothers } from './find-admission.ts';
import { addSteps, setPapers, theUsualPapers } from './items.ts';
import { issueLink, stopLink } from './reach-hire.ts';
import { beforeSubmission, requireState, underWay } from './states.ts';
import { type Admission, admissions } from './tables.ts';
import { actOn, termsInTrail } from './trail.ts';
import { presentAdmission } from './view-admission.ts';

type Terms = Pick<Admission, 'companyId' | 'cpf' | 'name' | 'foldedName' | 'email' | 'cellPhone' | 'job' | 'kit'>;

async function requireOnlyOne(context: ActorContext, id: string, { cpf, companyId }: AdmissionInput): Promise<void> {
  await takeTurn(context, `admissions ${cpf}`);
  const same = [eq(admissions.cpf, cpf), eq(admissions.companyId, companyId), ne(admissions.id, id)];
  const others = ofCustomer(context, admissions, ...same, inArray(admissions.state, [...underWay]));
  if ((await context.db.$count(admissions, others)) > 0) throw refuse('ADMISSION_EXISTS');
}

/** The terms hold a salary, and the link shows bank data, so both need the permission that shows pay. */
async function checkTerms(
  context: ActorContext,
  id: string,
  input: AdmissionInput,
  before?: Admission,
): Promise<Terms> {
  const { name, cpf, email, cellPhone, companyId, kit, papers, ...job } = input;
  requireAlso(context, workerPermissions.view);
  await requireAnothers(context, input);
  await requireFitTerms(context, companyId, job);
  await requireOnlyOne(context, id, input);
  if (kit && !isDeepStrictEqual(kit, before?.kit)) await checkKit(context, { ...kit, contractIds: [] });
  return { name, foldedName: fold(name), cpf, email, cellPhone, companyId, kit, job };
}

export async function inviteHire(context: ActorContext, input: AdmissionInput): Promise<AdmissionLink> {
  const { db, customerId, actor, now } = context;
  const id = newId();
  const terms = await checkTerms(context, id, input);
  const [row] = await db
    .insert(admissions)
    .values({
      ...{ customerId, id, ...terms, state: 'invited', version: 1, createdAt: now },
      ...{ invitedById: actor.personId, invitedByName: actor.name, linkExpiresAt: now },
    })
    .returning();
  const admission = found(row);
  await addSteps(context, id);
  await setPapers(context, id, input.papers ?? (await theUsualPapers(context)));
  await audit(context, actOn(admission, 'admission.created', termsInTrail(admission)));
  return issueLink(context, admission);
}

async function editAdmission(context: ActorContext, id: string, input: AdmissionInput): Promise<void> {
  const before = await lockAdmission(context, id);
  requireState(before, underWay);
  await requireAnothers(context, before);
  if (!beforeSubmission.includes(before.state)) {
    if (input.cpf !== before.cpf) throw refuse('ADMISSION_CPF_FIXED');
    if (input.papers) throw refuse('ADMISSION_PAPERS_FIXED');
  }
  const terms = await checkTerms(context, id, input, before);

  const after = await changeAdmission(context, before, { ...terms, version: before.version + 1 });
  if (input.papers) await setPapers(context, id, input.papers);
  if (contactsDiffer(before, after)) await stopLink(context, after);
  await audit(context, { ...actOn(after, 'admission.edited', termsInTrail(after)), before: termsInTrail(before) });
}

export const inviteHireRoute = route({
  method: 'POST',
  path: '/admissions',
  summary: 'Invite a hire; the link and access code are sent where there is a channel, and given once in the answer',
  access: admissionPermissions.invite,
  body: admissionInput,
  response: admissionLinkShape,
  status: 201,
  handle: (context, { body }) => inviteHire(context, body),
});

export const editAdmissionRoute = route({
  method: 'PUT',
  path: '/admissions/:id',
  summary: "Replace an admission's terms; new contacts stop its link, and the CPF and papers are fixed once submitted",
  access: admissionPermissions.invite,
  params: idParams,
  body: admissionInput,
  response: admissionShape,
  async handle(context, { params, body }) {
    await editAdmission(context, params.id, body);
    return presentAdmission(context, params.id);
  },
});

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { type Call, slowRoute } from '../../../platform/server/http/route.ts';
import { spend } from '../../../platform/server/limits/limits.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { centavos } from '../../../rules/money.ts';
import { fold } from '../../../rules/names.ts';
import { memberNotices, refuse, words } from '../locales/server.ts';
import { type ApplicationInput, applicationInput, associationPermissions, consentKinds } from '../schemas.ts';
import { type Association, associationTermsOn, atAssociation, requireAssociation } from './association.ts';
import { membershipDecided } from './events.ts';
import { type OwnForm, ownForms } from './forms.ts';
import { changeMember, lockMember, type Member, membershipMachine, ownMembership } from './members.ts';
import { type PaperKind, papersOf } from './papers.ts';
import { cancelPaper, requestPaperSignature, type StoredPdf, withStoredPdf } from './sign-papers.ts';
import { type AssociationTerms, type Membership, memberships, type Paper } from './tables.ts';
import { tellAssociation } from './tell.ts';
import { drawTerms, termsTitle } from './terms-pdf.ts';

export const termsPaper: PaperKind = { kind: 'membership-terms', name: words.terms };

const applications = {
  name: 'membership-applications',
  times: 10,
  minutes: 24 * 60,
  refuse: () => refuse('TOO_MANY_APPLICATIONS'),
};

interface Draft {
  settings: Association;
  terms: AssociationTerms;
  form: OwnForm;
}

const appliedShape = z.object({ id: z.uuid(), signatureRequestId: z.uuid() });
type Applied = z.input<typeof appliedShape>;

async function draftOf(context: ActorContext, input: ApplicationInput): Promise<Draft> {
  if (!consentKinds.every((kind) => input.consents.includes(kind))) throw refuse('MEMBERSHIP_CONSENT_MISSING');
  const form = (await ownForms(context)).find(({ contractId }) => contractId === input.contractId);
  if (!form) throw refuse('NOT_A_PARTNER');
  if (await ownMembership(context)) throw refuse('MEMBERSHIP_EXISTS');
  return atAssociation(context, async (association) => {
    const terms = await associationTermsOn(association, dayOf(context.now));
    if (!terms) throw refuse('ASSOCIATION_HAS_NO_TERMS');
    if (terms.id !== input.termsId) throw refuse('ASSOCIATION_TERMS_CHANGED');
    return { settings: await requireAssociation(association), terms, form: { ...form, details: input.details } };
  });
}

async function keepApplication(
  context: ActorContext,
  input: ApplicationInput,
  drawn: Draft,
  pdf: StoredPdf,
): Promise<Applied> {
  const { customerId, personId } = context.actor;
  await takeTurn(context, `membership ${personId}`);
  // The row must say what the PDF says.
  if (!isDeepStrictEqual(await draftOf(context, input), drawn)) throw refuseRequest('CONFLICT');
  await spend(context, applications, personId);
  const { companyName: _, ...form } = drawn.form;

  return atAssociation(context, async (association) => {
    const member: Membership = {
      ...{ ...form, customerId: association.customerId, id: newId(), memberCustomerId: customerId, personId },
      ...{ foldedName: fold(form.name), salary: form.salary === null ? null : centavos(form.salary) },
      ...{ details: input.details, consents: [...consentKinds], termsId: drawn.terms.id, state: 'unsigned' },
      ...{ number: null, cardToken: null, reason: null, decidedByName: null },
      ...{ createdAt: context.now, signedAt: null, joinedOn: null, leftOn: null },
    };
    await association.db.insert(memberships).values(member);
    const place = { member, kind: termsPaper.kind, subjectId: member.id };
    const paper = await requestPaperSignature(association, { ...place, title: termsTitle, pdf });
    await audit(association, { action: 'membership.applied', subjectId: member.id });
    return { id: member.id, signatureRequestId: found(paper.signatureRequestId) };
  });
}

export async function applyForMembership(call: Call, input: ApplicationInput): Promise<Applied> {
  const draft = await call.transaction((context) => draftOf(context, input));
  const bytes = await drawTerms(draft.settings, draft.terms, draft.form, dayOf(call.services.clock()));
  return withStoredPdf(call, bytes, (pdf) =>
    call.transaction((context) => keepApplication(context, input, draft, pdf)),
  );
}

/** Of a locked application. */
export async function withdrawApplication(association: Context, locked: Member): Promise<void> {
  const member = await changeMember(association, locked, { state: membershipMachine.move(locked.state, 'withdraw') });
  for (const { id } of await papersOf(association, [member.id], termsPaper.kind))
    await cancelPaper(association, id, 'Pedido de adesão cancelado por quem o fez.');
  await audit(association, { action: 'membership.withdrawn', subjectId: member.id });
  await membershipDecided.emit(association, { member, approved: false });
}

export async function followTerms(
  association: Context,
  { paper, outcome }: { paper: Paper; outcome: string },
): Promise<void> {
  if (paper.kind !== termsPaper.kind) return;
  const member = await lockMember(association, paper.membershipId);
  if (!membershipMachine.allows(member.state, 'sign')) return;
  if (outcome !== 'signed') return withdrawApplication(association, member);

  await changeMember(association, member, { state: 'waiting', signedAt: association.now });
  await audit(association, { action: 'membership.signed', subjectId: member.id });
  await tellAssociation(association, associationPermissions.decide, memberNotices.applied, {
    link: `/assemat/socios/${member.id}`,
  });
}

export const applyRoute = slowRoute({
  method: 'POST',
  path: '/me/membership',
  summary: 'Apply to join. The association sees the application once its terms are signed',
  access: associationPermissions.own,
  body: applicationInput,
  response: appliedShape,
  status: 201,
  handle: (call, { body }) => applyForMembership(call, body),
});

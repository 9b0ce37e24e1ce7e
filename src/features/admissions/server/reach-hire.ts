import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { companies } from '../../companies/server/tables.ts';
import {
  extendPasses,
  type GuestContact,
  issuePass,
  passLink,
  revokePasses,
  sendPass,
  waysTo,
} from '../../guests/server/index.ts';
import { type Letter, writeToOutsider } from '../../notifications/server/index.ts';
import { approvedLetter, invitationLetter, returnedLetter } from '../locales/server.ts';
import { type AdmissionLink, type AdmissionState, admissionDays } from '../schemas.ts';
import { stepInputs } from '../steps.ts';
import { scheduleErasure } from './erase.ts';
import { changeAdmission } from './find-admission.ts';
import { hires } from './guest-kind.ts';
import { itemsOf } from './items.ts';
import { daysAfter } from './states.ts';
import type { Admission } from './tables.ts';
import { actOn } from './trail.ts';

export async function companyNameOf(context: Context, { companyId }: Admission): Promise<string> {
  const [company] = await context.db
    .select({ name: companies.name })
    .from(companies)
    .where(byId(context, companies, companyId));
  return found(company).name;
}

/** The contacts that HR gave, or else those that the hire did. */
async function addressing(
  context: Context,
  admission: Admission,
): Promise<{ to: GuestContact; values: { company: string } }> {
  const contact = (await itemsOf(context, admission.id)).find(({ step }) => step === 'contact');
  const said = stepInputs.contact.parse(contact?.answers ?? {});
  const { name, email, cellPhone } = admission;
  return {
    to: { name, email: email ?? said.email, cellPhone: cellPhone ?? said.cellPhone },
    values: { company: await companyNameOf(context, admission) },
  };
}

const letters: Partial<Record<AdmissionState, Letter>> = { returned: returnedLetter, approved: approvedLetter };
const newExpiry = ({ now }: Context): Date => daysAfter(now, admissionDays.link);

async function noteExpiry(context: Context, admission: Admission, linkExpiresAt: Date): Promise<void> {
  await scheduleErasure(context, await changeAdmission(context, admission, { linkExpiresAt }));
}

/** A new link and code in place of the earlier ones: sent where there is a channel, and shown to the actor. */
export async function issueLink(context: ActorContext, admission: Admission): Promise<AdmissionLink> {
  const { actor, services } = context;
  const expiresAt = newExpiry(context);
  const pass = await issuePass(context, hires, { subjectId: admission.id, expiresAt, handedOver: true });
  await changeAdmission(context, admission, { invitedById: actor.personId, invitedByName: actor.name });
  await noteExpiry(context, admission, expiresAt);
  const letter = letters[admission.state] ?? invitationLetter;
  const sent = await sendPass(context, hires, pass, { ...(await addressing(context, admission)), letter });
  await audit(context, actOn(admission, 'admission.link-issued'));
  return {
    admissionId: admission.id,
    link: passLink(services, hires.screen, pass.accessToken),
    accessCode: pass.accessCode,
    expiresAt: expiresAt.toISOString(),
    sentBy: sent ? [...new Set([sent.link, sent.code])] : [],
  };
}

/**
 * For a change of contacts: the link may have gone to a stranger, and the next one goes where the actor says, so they
 * answer for it.
 */
export async function stopLink(context: ActorContext, admission: Admission): Promise<void> {
  const { actor, now } = context;
  await revokePasses(context, hires, [admission.id]);
  await changeAdmission(context, admission, { invitedById: actor.personId, invitedByName: actor.name });
  await noteExpiry(context, admission, now);
}

export async function extendLink(context: Context, admission: Admission): Promise<void> {
  const expiresAt = newExpiry(context);
  await extendPasses(context, hires, [admission.id], expiresAt);
  await noteExpiry(context, admission, expiresAt);
}

export async function writeToHire(context: Context, admission: Admission, letter: Letter): Promise<void> {
  const { to, values } = await addressing(context, admission);
  const [way] = waysTo(context.services, to);
  if (way) await writeToOutsider(context, letter, { name: to.name, ...way, values });
}

/** Says that it is the hire's turn, and gives them the time for it. A link that ran out while HR had it is replaced. */
export async function callHire(context: Context, admission: Admission, letter: Letter): Promise<void> {
  if (admission.linkExpiresAt > context.now) {
    await extendLink(context, admission);
    return writeToHire(context, admission, letter);
  }
  const address = await addressing(context, admission);
  // With no channel HR has to hand over another, and the days until erasure count from now.
  if (waysTo(context.services, address.to).length === 0) return noteExpiry(context, admission, context.now);
  const pass = await issuePass(context, hires, { subjectId: admission.id, expiresAt: newExpiry(context) });
  await sendPass(context, hires, pass, { ...address, letter });
  await noteExpiry(context, admission, pass.expiresAt);
  await audit(context, actOn(admission, 'admission.link-issued'));
}

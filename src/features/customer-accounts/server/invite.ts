import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { nameFounder } from '../../access/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { issueInvitations } from '../../identity/server/index.ts';
import { loginLinks, people } from '../../identity/server/tables.ts';
import { queueEmails } from '../../notifications/server/index.ts';
import { peopleOfReseller } from '../../resellers/server/index.ts';
import { invitationLetter, refuse } from '../locales/server.ts';
import type { AdministratorInput } from '../schemas.ts';
import { type Account, updateAccount } from './accounts.ts';

/** Once anyone has a login there, or it has a second person, the customer manages its own access. */
export function isUnclaimed(context: Context, { managedCustomerId, invitedPersonId }: Account): Promise<boolean> {
  if (!invitedPersonId) return Promise.resolve(false);
  return atCustomer(
    context,
    managedCustomerId,
    async (there) =>
      (await there.db.$count(loginLinks, ofCustomer(there, loginLinks))) === 0 &&
      (await there.db.$count(people, ofCustomer(there, people))) === 1,
  );
}

/** `ana+rh@example.com` reaches Ana. */
const mailboxOf = (email: string): string => email.replace(/\+[^@]*@/, '@');

async function requireOutsider(
  context: ActorContext,
  account: Account,
  { cpf, email }: AdministratorInput,
): Promise<void> {
  const ids = [
    context.actor.personId,
    ...(account.resellerId ? await peopleOfReseller(context, account.resellerId) : []),
  ];
  const sellers = await context.db
    .select()
    .from(people)
    .where(ofCustomer(context, people, anyOf(people.id, ids)));
  if (sellers.some((seller) => seller.cpf === cpf || (seller.email && mailboxOf(seller.email) === mailboxOf(email))))
    throw refuse('SELLER_AS_ADMINISTRATOR');
}

/** The code goes only to the invited person's e-mail, and is never shown. Without e-mail, none is issued. */
async function send(there: Context, personId: string, inviter: string, customer: string): Promise<Date | null> {
  if (!there.services.mailer) return null;
  // With no actor, the invitation names no issuer: the inviter holds no role here, and never learns the code.
  const { code, link, expiresAt } = found(
    (await issueInvitations({ ...there, actor: null }, [personId], 'invitation'))[0],
  );
  const values = { code, until: formatDay(dayOf(expiresAt)), inviter, customer };
  return (await queueEmails(there, invitationLetter, [{ personId, link, values }])).length > 0 ? expiresAt : null;
}

/** Names the first main administrator, or corrects who was named, and sends a code that voids any earlier one. */
export async function inviteAdministrator(
  context: ActorContext,
  account: Account,
  administrator: AdministratorInput,
): Promise<Account> {
  await requireOutsider(context, account, administrator);
  const person = { ...administrator, id: account.invitedPersonId ?? newId(), cellPhone: null };
  const invitationExpiresAt = await atCustomer(context, account.managedCustomerId, async (there) => {
    await nameFounder(there, person);
    await audit(there, { action: 'service.administrator-named', personId: person.id });
    return send(there, person.id, context.actor.name, account.name);
  });
  const invited = { invitedName: person.name, invitedEmail: person.email };
  await audit(context, { action: 'customer-account.administrator-invited', subjectId: account.id, after: invited });
  return updateAccount(context, account.id, { ...invited, invitedPersonId: person.id, invitationExpiresAt });
}

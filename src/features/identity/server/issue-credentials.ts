import { eq, gt } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { chunksOf } from '../../../platform/server/database/bulk.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Keys } from '../../../platform/server/keys.ts';
import { type Credential, issuedNow, replaceLogin } from './links.ts';
import { bareCode, hashPassword, makeAccessCode, makeTemporaryPassword } from './passwords.ts';
import { findPerson, type PersonDetails, requireUnprotected } from './people.ts';
import { invitations } from './tables.ts';

const temporaryPasswordDays = 7;
const invitationDays = 30;
const daysFrom = (now: Date, days: number): Date => new Date(now.getTime() + days * 86_400_000);

export interface TemporaryPassword {
  password: string;
  passwordHash: string;
}

/** Call it before the transaction that issues it. */
export async function prepareTemporaryPassword(): Promise<TemporaryPassword> {
  const password = makeTemporaryPassword();
  return { password, passwordHash: await hashPassword(password) };
}

/** A reset never touches the old login, which may reach other customers: it detaches the person from it. */
export async function issueTemporaryPassword(
  context: ActorContext,
  personId: string,
  { passwordHash }: TemporaryPassword,
): Promise<Date> {
  await requireUnprotected(context, [personId]);
  const temporaryUntil = daysFrom(context.now, temporaryPasswordDays);
  const person = await findPerson(context, personId);
  await replaceLogin(context, person, { passwordHash, temporaryUntil }, issuedNow(context, 'temporary-password'));
  await audit(context, { action: 'login.temporary-password-issued', personId });
  return temporaryUntil;
}

/** For the first administrator and the demo, whose password is theirs from the start. */
export function setUpLogin(context: Context, person: PersonDetails, passwordHash: string): Promise<string> {
  return replaceLogin(context, person, { passwordHash }, issuedNow(context, 'set-up'));
}

export function digestOfCode(keys: Keys, code: string): string {
  return keys.digest(`invitation:${bareCode(code)}`);
}

export interface Invitation {
  personId: string;
  code: string;
  /** The code is in the fragment, which browsers send to no server and no log. */
  link: string;
  expiresAt: Date;
}

/**
 * One-time codes, shown once. Each replaces the person's unused one; their login stays until the code is redeemed.
 * Name the `issuer` where it is someone other than the actor who can come by the codes.
 */
export async function issueInvitations(
  context: Context,
  personIds: readonly string[],
  kind: 'invitation' | 'first-access-slip',
  issuer?: Pick<Credential, 'issuedById' | 'issuedByName'>,
): Promise<Invitation[]> {
  // Without an actor this is the operator's command, which answers to no role.
  if (context.actor) await requireUnprotected({ ...context, actor: context.actor }, personIds);
  const { customerId, db, services } = context;
  const expiresAt = daysFrom(context.now, invitationDays);
  const issued = [...new Set(personIds)].map((personId) => {
    const code = makeAccessCode();
    return { personId, code, link: `${services.publicUrl}/definicao-senha#codigo=${code}`, expiresAt };
  });

  await db.delete(invitations).where(ofCustomer(context, invitations, anyOf(invitations.personId, personIds)));
  for (const chunk of chunksOf(issued, 500)) {
    const rows = chunk.map(({ personId, code }) => ({
      customerId,
      personId,
      expiresAt,
      codeDigest: digestOfCode(services.keys, code),
    }));
    await db.insert(invitations).values(rows.map((row) => ({ ...row, ...issuedNow(context, kind), ...issuer })));
    await audit(context, ...chunk.map(({ personId }) => ({ action: `login.${kind}-issued` as const, personId })));
  }
  return issued;
}

/** For an invitation whose issuer can read its code: evidence says so, and signatures on that login are simple. */
export async function markInvitationShown(context: Context, personId: string): Promise<void> {
  await context.db
    .update(invitations)
    .set({ kind: 'shown-invitation' })
    .where(ofCustomer(context, invitations, eq(invitations.personId, personId)));
}

/** False once the code has been redeemed, been replaced or run out. */
export async function isInvitationLive(context: Context, code: string): Promise<boolean> {
  const same = eq(invitations.codeDigest, digestOfCode(context.services.keys, code));
  const live = ofCustomer(context, invitations, same, gt(invitations.expiresAt, context.now));
  return (await context.db.$count(invitations, live)) > 0;
}

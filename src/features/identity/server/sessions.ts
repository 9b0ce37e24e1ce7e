import { and, arrayContains, eq, gt, lt, ne, or, type SQL, sql } from 'drizzle-orm';
import type { ActorSession } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import { contextOf, enterCustomer } from '../../../platform/server/context.ts';
import type { Db } from '../../../platform/server/database/database.ts';
import type { OpenCall } from '../../../platform/server/http/route.ts';
import { randomToken, sha256 } from '../../../platform/server/keys.ts';
import type { Services } from '../../../platform/server/services.ts';
import type { PendingStep } from '../../../platform/shared/sign-in-steps.ts';
import { privacyPolicy } from '../locales/privacy-policy.ts';
import { refuse } from '../locales/server.ts';
import type { SessionReply } from '../schemas.ts';
import { findPerson, type Person } from './people.ts';
import { loginLinks, logins, sessions } from './tables.ts';

export const sessionMilliseconds = 40 * 60_000;
export const sessionCookie = { name: 'cracha_session', path: '/api/v1/sessions' };

/** The token follows from the cookie, so any tab can resume the session while the database holds neither. */
export const tokenOfCookie = (cookie: string): string => sha256(`access:${cookie}`);

/** A password is checked outside any transaction, so whatever rests on the check names the hash that passed it. */
export interface Proof {
  loginId: string;
  passwordHash: string;
}

const stillStands = (proof: Proof): SQL | undefined =>
  and(eq(logins.id, proof.loginId), eq(logins.passwordHash, proof.passwordHash));

export interface SignedIn {
  customerId: string;
  person: Person;
  session: ActorSession;
}

/**
 * Finds the live session of a token and enters its customer. The link and the person are read on every request,
 * so a reset or a block takes effect at once.
 */
export async function findSession(services: Services, db: Db, token: string): Promise<SignedIn | null> {
  const [row] = await db
    .select({
      id: sessions.id,
      expiresAt: sessions.expiresAt,
      customerId: sessions.customerId,
      loginId: loginLinks.loginId,
      personId: loginLinks.personId,
      temporaryUntil: logins.temporaryUntil,
    })
    .from(sessions)
    .innerJoin(
      loginLinks,
      and(sql`${loginLinks.loginId} = any(${sessions.loginIds})`, eq(loginLinks.customerId, sessions.customerId)),
    )
    .innerJoin(logins, eq(logins.id, loginLinks.loginId))
    .where(and(eq(sessions.tokenHash, sha256(token)), gt(sessions.expiresAt, services.clock())));
  if (!row) return null;

  const { id, loginId, expiresAt, customerId } = row;
  await enterCustomer(db, customerId);
  const person = await findPerson({ db, customerId }, row.personId);
  if (person.loginBlocked) return null;

  const pending: PendingStep[] = [];
  if (person.privacyVersion !== privacyPolicy.version) pending.push('privacy');
  if (row.temporaryUntil) pending.push('password');
  return { customerId, person, session: { id, loginId, expiresAt, pending } };
}

export function describeSession(accessToken: string, session: ActorSession): SessionReply {
  return { accessToken, expiresAt: session.expiresAt.toISOString(), pending: session.pending };
}

/** The people that these logins reach and that are not blocked, longest linked first. Leaves some customer entered. */
export async function reachablePeople(db: Db, loginIds: readonly string[]): Promise<Person[]> {
  const links = await db
    .select()
    .from(loginLinks)
    .where(sql`${loginLinks.loginId} = any(${sql.param(loginIds)})`)
    .orderBy(loginLinks.linkedAt);
  const reached: Person[] = [];
  for (const { customerId, personId } of links) {
    await enterCustomer(db, customerId);
    reached.push(await findPerson({ db, customerId }, personId));
  }
  return reached.filter((person) => !person.loginBlocked);
}

/** Signs in whoever has just proved these logins, at the preferred customer if they may enter it. */
export async function openSession(
  call: OpenCall,
  db: Db,
  loginIds: string[],
  preferredCustomerId: string,
): Promise<SessionReply> {
  const { services } = call;
  const reached = await reachablePeople(db, loginIds);
  const customerId = (reached.find((person) => person.customerId === preferredCustomerId) ?? reached[0])?.customerId;
  if (!customerId) throw refuse('LOGIN_BLOCKED');

  const now = services.clock();
  const cookie = randomToken();
  const token = tokenOfCookie(cookie);
  await db.delete(sessions).where(lt(sessions.expiresAt, now));
  await db.insert(sessions).values({
    tokenHash: sha256(token),
    loginIds,
    customerId,
    createdAt: now,
    expiresAt: new Date(now.getTime() + sessionMilliseconds),
  });
  const signedIn = await findSession(services, db, token);
  if (!signedIn) throw refuse('INVALID_CREDENTIALS');

  await audit(contextOf(call, db, customerId), {
    action: 'session.started',
    subjectId: signedIn.session.id,
    personId: signedIn.person.id,
  });
  const secure = services.publicUrl.startsWith('https:');
  call.reply.setCookie(sessionCookie.name, cookie, {
    path: sessionCookie.path,
    httpOnly: true,
    sameSite: 'strict',
    secure,
  });
  return describeSession(token, signedIn.session);
}

/**
 * Sets a password of the person's own, and ends every other session that the old one opened.
 * False when the password that was proved has been replaced meanwhile.
 */
export async function replacePassword(
  db: Db,
  proven: Proof,
  passwordHash: string,
  keptSessionId?: string,
): Promise<boolean> {
  const replaced = await db.update(logins).set({ passwordHash, temporaryUntil: null }).where(stillStands(proven));
  if (replaced.rowCount === 0) return false;
  const others = keptSessionId ? ne(sessions.id, keptSessionId) : undefined;
  await db.delete(sessions).where(and(arrayContains(sessions.loginIds, [proven.loginId]), others));
  return true;
}

/** The logins whose proved password still stands, held so until the transaction ends. */
export async function holdLogins(db: Db, proofs: readonly Proof[]): Promise<string[]> {
  const held = await db
    .select({ id: logins.id })
    .from(logins)
    .where(or(sql`false`, ...proofs.map(stillStands)))
    .for('share');
  return held.map(({ id }) => id);
}

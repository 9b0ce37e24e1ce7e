import { eq, lte } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { bearerToken } from '../../../platform/server/http/admit.ts';
import { type OpenCall, publicRoute } from '../../../platform/server/http/route.ts';
import { randomToken, sha256 } from '../../../platform/server/keys.ts';
import { forgive, spend } from '../../../platform/server/limits/limits.ts';
import { networkOf } from '../../../platform/server/limits/network.ts';
import { currentCustomer, inCustomerOrHeir } from '../../customers/server/index.ts';
import { refuse } from '../locales/server.ts';
import { type GuestSession, guestResumptionInput, guestSessionInput, guestSessionShape } from '../schemas.ts';
import { findSession, type PassRow, stillWorks } from './admit-guest.ts';
import type { PassSecrets } from './passes.ts';
import { guestPasses, guestSessions } from './tables.ts';
import { hashOfCode, readToken, secretOfCookie } from './tokens.ts';

const sessionMilliseconds = 40 * 60_000;
const cookieName = (kind: string): string => `cracha_guest_${kind}`;

// Both count whether or not the token is a pass's, so that neither tells. Only who holds a link can use up its turns.
const tooMany = () => refuse('TOO_MANY_PASS_ATTEMPTS');
const guessesAtPass = { name: 'pass-guesses', times: 10, minutes: 15, refuse: tooMany };
const triesFromAddress = { name: 'pass-tries-from-address', times: 100, minutes: 15, refuse: tooMany };

async function present(context: Context, { kind }: PassRow, secret: string, expiresAt: Date): Promise<GuestSession> {
  const customer = await currentCustomer(context);
  return { accessToken: `${context.customerId}.${secret}`, expiresAt: expiresAt.toISOString(), kind, customer };
}

async function beginSession(
  context: Context,
  { reply }: OpenCall,
  pass: PassRow,
  accessCode: string,
): Promise<GuestSession> {
  const { db, customerId, now, services } = context;
  const cookieSecret = randomToken();
  const secret = secretOfCookie(cookieSecret);
  const expiresAt = new Date(Math.min(now.getTime() + sessionMilliseconds, pass.expiresAt.getTime()));
  await db.delete(guestSessions).where(ofCustomer(context, guestSessions, lte(guestSessions.expiresAt, now)));
  const hashes = { tokenHash: sha256(secret), codeHash: hashOfCode(secret, accessCode) };
  await db.insert(guestSessions).values({ customerId, passId: pass.id, ...hashes, expiresAt });
  await db
    .update(guestPasses)
    .set({ openedAt: now })
    .where(byId(context, guestPasses, pass.id));
  await audit(context, { action: 'guest-pass.opened', subjectId: pass.id });

  db.afterCommit(() =>
    reply.setCookie(cookieName(pass.kind), `${customerId}.${cookieSecret}`, {
      path: '/api/v1/guest-sessions',
      httpOnly: true,
      sameSite: 'strict',
      secure: services.publicUrl.startsWith('https:'),
    }),
  );
  return present(context, pass, secret, expiresAt);
}

async function openSession(call: OpenCall, { accessToken, accessCode }: PassSecrets): Promise<GuestSession> {
  const { services, origin } = call;
  await services.database.transaction(async (db) => {
    await spend({ db, services }, triesFromAddress, networkOf(origin.ip));
    await spend({ db, services }, guessesAtPass, accessToken);
  });

  const token = readToken(accessToken);
  if (!token) throw refuse('PASS_REFUSED');
  return inCustomerOrHeir(call, token.customerId, async (context) => {
    const [pass] = await context.db
      .select()
      .from(guestPasses)
      .where(ofCustomer(context, guestPasses, eq(guestPasses.tokenHash, sha256(token.secret))));
    if (pass?.codeHash !== hashOfCode(token.secret, accessCode)) throw refuse('PASS_REFUSED');
    if (!(await stillWorks(context, pass))) throw refuse('PASS_ENDED');
    await forgive(context, guessesAtPass, accessToken);
    return beginSession(context, call, pass, accessCode);
  });
}

export const openGuestSessionRoute = publicRoute({
  method: 'POST',
  path: '/guest-sessions',
  summary: "Enter as a guest for 40 minutes, with a link's token and its access code",
  body: guestSessionInput,
  response: guestSessionShape,
  handle: (call, { body }) => openSession(call, body),
});

export const resumeGuestSessionRoute = publicRoute({
  method: 'POST',
  path: '/guest-sessions/current/resumption',
  summary: "Get the access token of the guest's session in the cookie, without extending it; 204 when there is none",
  body: guestResumptionInput,
  response: guestSessionShape.optional(),
  async handle(call, { body }) {
    const cookie = readToken(call.request.cookies[cookieName(body.kind)]);
    if (!cookie) return undefined;
    const secret = secretOfCookie(cookie.secret);
    return inCustomerOrHeir(call, cookie.customerId, async (context) => {
      const session = await findSession(context, secret);
      if (session?.pass.kind !== body.kind) return undefined;
      if (body.accessToken && sha256(readToken(body.accessToken)?.secret ?? '') !== session.pass.tokenHash)
        return undefined;
      return present(context, session.pass, secret, session.expiresAt);
    });
  },
});

export const endGuestSessionRoute = publicRoute({
  method: 'DELETE',
  path: '/guest-sessions/current',
  summary: "End the guest's session whose token is sent, if there is one",
  async handle(call) {
    const token = readToken(bearerToken(call));
    if (!token) return;
    await inCustomerOrHeir(call, token.customerId, (context) =>
      context.db
        .delete(guestSessions)
        .where(ofCustomer(context, guestSessions, eq(guestSessions.tokenHash, sha256(token.secret))))
        .execute(),
    );
  },
});

import { and, count, eq, ne, or, type SQL, sql } from 'drizzle-orm';
import type { Actor } from '../../../platform/server/actor.ts';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type Call, type Route, slowRoute } from '../../../platform/server/http/route.ts';
import { found, Refusal } from '../../../platform/server/refusal.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { channels } from '../../../platform/shared/channels.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { authorOf } from '../../evidence/server/index.ts';
import {
  bareCode,
  type Credential,
  findLogin,
  type Login,
  useSecondFactor,
  verifiedContact,
  verifyPassword,
} from '../../identity/server/index.ts';
import { loginLinks } from '../../identity/server/tables.ts';
import { isChannelSetUp, queueCode } from '../../notifications/server/index.ts';
import { notEnded } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { signingCodeNotice } from '../locales/server.ts';
import { signaturePermissions } from '../schemas.ts';
import { itsRequest, ownParts, waitsForSigner } from './own-parts.ts';
import type { Factor, Signatory, SigningCall } from './signatory.ts';
import { signingRoutes } from './signing-routes.ts';
import { signatureRequests, signatureSigners } from './tables.ts';

/** A former worker still comes in, and signs their own papers but nobody else's. */
export function rowsOf(actor: Actor, now: Date): SQL {
  const { personId, capacity, state } = signatureSigners;
  const current = ofCustomer(actor, contracts, eq(contracts.workerId, actor.personId), notEnded(dayOf(now)));
  const stillTheirs = or(
    eq(capacity, 'worker'),
    ne(state, 'pending'),
    sql`exists (select from ${contracts} where ${current})`,
  );
  return and(eq(personId, actor.personId), actor.role === 'EMPREGADO' ? stillTheirs : undefined) ?? sql`false`;
}

async function wayInOf(context: Context, personId: string): Promise<{ login: Login; credential: Credential }> {
  const [link] = await context.db
    .select()
    .from(loginLinks)
    .where(ofCustomer(context, loginLinks, eq(loginLinks.personId, personId)));
  const credential = found(link);
  return { credential, login: await findLogin(context.db, credential.loginId) };
}

async function factorsOf(context: Context, personId: string): Promise<Factor[]> {
  const { login, credential } = await wayInOf(context, personId);
  // Whoever saw a password or a code could have set every factor that came after it, and recovered through their own.
  const level = credential.kind === 'set-up' || credential.kind === 'invitation' ? 'advanced' : 'simple';
  const factors: Factor[] = login.totpKey ? [{ kind: 'authenticator', level, address: null }] : [];
  for (const kind of channels) {
    const address = verifiedContact(login, kind);
    if (address && isChannelSetUp(context.services, kind)) factors.push({ kind, level, address });
  }
  return factors.length > 0 ? factors : [{ kind: 'password', level: 'simple', address: null }];
}

async function isAuthenticatorCode(call: Call, loginId: string, code: string): Promise<boolean> {
  // A recovery code is kept on paper, and so is no fresh factor.
  if (!/^\d{6}$/.test(bareCode(code))) return false;
  try {
    await call.transaction((context) => useSecondFactor(context, loginId, code));
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export function ownSigningCall(call: Call): SigningCall {
  const { services, language, origin, actor, transaction } = call;
  const { personId } = actor;
  const signatory: Signatory = {
    rows: rowsOf(actor, services.clock()),
    key: personId,
    author: (context) => authorOf({ ...context, actor }),
    factors: (context) => factorsOf(context, personId),
    sendCode: (context, to, values) => queueCode(context, signingCodeNotice, { personId, values }, to),
    async isRight(factor, secret) {
      const { login } = await transaction((context) => wayInOf(context, personId));
      return factor === 'password'
        ? verifyPassword(login.passwordHash, secret)
        : isAuthenticatorCode(call, login.id, secret);
    },
  };
  return { services, language, origin, actor, transaction, signatory };
}

export const ownSigningRoutes: Route[] = signingRoutes.map((one) =>
  slowRoute({
    ...one,
    path: `/me${one.path}`,
    access: one.method === 'GET' ? signaturePermissions.own : signaturePermissions.sign,
    handle: (call, input) => one.handle(ownSigningCall(call), input),
  }),
);

export const signaturesToSign: WaitingCount = {
  id: 'signaturesToSign',
  permission: signaturePermissions.own,
  async count(context) {
    const [row] = await context.db
      .select({ waiting: count() })
      .from(signatureSigners)
      .innerJoin(signatureRequests, itsRequest)
      .where(ownParts(context, { rows: rowsOf(context.actor, context.now) }, waitsForSigner));
    return row?.waiting ?? 0;
  },
};

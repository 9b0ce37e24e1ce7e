import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { type ActorContext, enterCustomer } from '../../../platform/server/context.ts';
import { publicRoute, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { sessionShape, switchCustomerInput } from '../schemas.ts';
import {
  describeSession,
  findSession,
  reachablePeople,
  sessionCookie,
  sessionMilliseconds,
  tokenOfCookie,
} from './sessions.ts';
import { sessions } from './tables.ts';

const longestSessionMilliseconds = 12 * 3_600_000;

async function ownSession(context: ActorContext): Promise<typeof sessions.$inferSelect> {
  const [session] = await context.db
    .select()
    .from(sessions)
    .where(eq(sessions.id, found(context.actor.session).id));
  return found(session);
}

/** The customers that this session may switch to. */
export async function reachableCustomers(context: ActorContext): Promise<{ id: string; name: string }[]> {
  const { db } = context;
  const customers: { id: string; name: string }[] = [];
  for (const { customerId } of await reachablePeople(db, (await ownSession(context)).loginIds)) {
    await enterCustomer(db, customerId);
    customers.push(await currentCustomer({ db, customerId }));
  }
  await enterCustomer(db, context.customerId);
  return customers;
}

export const resumeSessionRoute = publicRoute({
  method: 'POST',
  path: '/sessions/current/resumption',
  summary: 'Get the access token of the session in the cookie, without extending it; 204 when there is none',
  response: sessionShape.optional(),
  async handle({ services, request }) {
    const cookie = request.cookies[sessionCookie.name];
    if (!cookie) return undefined;
    const token = tokenOfCookie(cookie);
    const signedIn = await services.database.transaction((db) => findSession(services, db, token));
    return signedIn ? describeSession(token, signedIn.session) : undefined;
  },
});

export const renewSessionRoute = route({
  method: 'POST',
  path: '/sessions/current/renewal',
  summary: 'Extend the session by 40 minutes, up to twelve hours after sign-in',
  access: 'signing-in',
  response: z.object({ expiresAt: z.iso.datetime() }),
  async handle(context) {
    const { id, createdAt } = await ownSession(context);
    const expiresAt = new Date(
      Math.min(context.now.getTime() + sessionMilliseconds, createdAt.getTime() + longestSessionMilliseconds),
    );
    await context.db.update(sessions).set({ expiresAt }).where(eq(sessions.id, id));
    return { expiresAt: expiresAt.toISOString() };
  },
});

export const switchCustomerRoute = slowRoute({
  method: 'PUT',
  path: '/sessions/current',
  summary: 'Switch to another customer that this login reaches',
  access: 'signing-in',
  body: switchCustomerInput,
  response: sessionShape,
  handle: (call, { body }) =>
    call.transaction(async (context) => {
      const customer = found((await reachableCustomers(context)).find(({ id }) => id === body.customerId));
      await context.db
        .update(sessions)
        .set({ customerId: customer.id })
        .where(eq(sessions.id, found(context.actor.session).id));
      const token = call.request.headers.authorization?.split(' ').at(-1) ?? '';
      return describeSession(token, found(await findSession(call.services, context.db, token)).session);
    }),
});

export const signOutRoute = slowRoute({
  method: 'DELETE',
  path: '/sessions/current',
  summary: 'Sign out',
  access: 'signing-in',
  async handle(call) {
    await call.transaction(({ db, actor }) => db.delete(sessions).where(eq(sessions.id, found(actor.session).id)));
    call.reply.clearCookie(sessionCookie.name, { path: sessionCookie.path });
  },
});

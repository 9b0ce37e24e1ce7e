import { issuePass } from '../src/features/guests/server/index.ts';

/** A client for the routes under `/guest`, from `{ accessToken, accessCode }` or `{ link, accessCode }`. */
export async function enterAsGuest(portal, { link, accessToken = tokenIn(link), accessCode }) {
  const session = await portal.anonymous.ok('POST', '/guest-sessions', { accessToken, accessCode });
  return portal.anonymous.with({ authorization: `Bearer ${session.accessToken}` });
}

/**
 * A guest of a kind, with a day's pass that nobody was sent. A route sample gives two of them for each kind:
 * `guests: { [kind.id]: { own, other } }`, where `ids['/guest/…']` is a record of `own` that `other` must not reach.
 */
export async function aGuest(portal, customerId, kind, subjectId) {
  const terms = { subjectId, expiresAt: new Date(portal.now() + 86_400_000), keepEarlier: true };
  return enterAsGuest(portal, await portal.within(customerId, (context) => issuePass(context, kind, terms)));
}

export const tokenIn = (words) => /#token=([\w.-]+)/.exec(words)?.[1];
export const accessCodeIn = (words) => /\b[A-Z2-9]{4}-[A-Z2-9]{4}-[A-Z2-9]{4}\b/.exec(words)?.[0];

import { eq, sql } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import { type Caller, type Context, inCustomer } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type FileReply, publicRoute } from '../../../platform/server/http/route.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { forgive, spend } from '../../../platform/server/limits/limits.ts';
import { networkOf } from '../../../platform/server/limits/network.ts';
import { idField } from '../../../platform/shared/fields.ts';
import { currentCustomer, inCustomerOrHeir } from '../../customers/server/index.ts';
import { type DeliveryKind, downloads, makePdf, type Printable, printableOf } from '../../deliveries/server/index.ts';
import { deliveries } from '../../deliveries/server/tables.ts';
import { bareCode, verifyNothing, verifyPassword } from '../../identity/server/index.ts';
import { refuse } from '../locales/server.ts';
import { linkOpeningInput } from '../schemas.ts';
import { actOn } from './acts.ts';
import { type Link, standingOf } from './link-standing.ts';
import { downloadLinks } from './tables.ts';

// Both count whether or not the token is a link's, so that neither tells. Only those who hold a link can use up its turns.
const tooMany = () => refuse('TOO_MANY_LINK_ATTEMPTS');
const guessesAtLink = { name: 'link-guesses', times: 10, minutes: 15, refuse: tooMany };
const triesFromAddress = { name: 'link-tries-from-address', times: 100, minutes: 15, refuse: tooMany };

async function findLink(context: Context, tokenHash: string): Promise<Link | undefined> {
  const where = ofCustomer(context, downloadLinks, eq(downloadLinks.tokenHash, tokenHash));
  return (await context.db.select().from(downloadLinks).where(where))[0];
}

/** Records the attempt either way, and gives the document if it may leave. */
async function admit(
  context: Context,
  tokenHash: string,
  knowsPassword: boolean,
): Promise<{ kind: DeliveryKind; printable: Printable } | null> {
  const { db } = context;
  const link = await findLink(context, tokenHash);
  if (!link || (await currentCustomer(context)).suspended) return null;
  const standing = knowsPassword ? await standingOf(context, link) : null;
  if (standing?.state !== 'active') {
    const documents = await db
      .select()
      .from(deliveries)
      .where(byId(context, deliveries, link.deliveryId));
    await audit(context, ...documents.map((delivery) => actOn(delivery, 'link-refused')));
    return null;
  }

  const { kind, delivery } = standing;
  await spend(context, downloads, link.id);
  await forgive(context, guessesAtLink, tokenHash);
  await db
    .update(downloadLinks)
    .set({ openings: sql`${downloadLinks.openings} + 1` })
    .where(byId(context, downloadLinks, link.id));
  await audit(context, actOn(delivery, 'link-opened'));
  return { kind, printable: await printableOf(context, kind, delivery) };
}

async function openLink(caller: Caller, token: string, password: string): Promise<FileReply> {
  const { services, origin } = caller;
  const tokenHash = sha256(token);
  await services.database.transaction(async (db) => {
    await spend({ db, services }, triesFromAddress, networkOf(origin.ip));
    await spend({ db, services }, guessesAtLink, tokenHash);
  });

  const customerId = idField.safeParse(token.split('.')[0]).data;
  const link = customerId
    ? await inCustomerOrHeir(caller, customerId, (context) => findLink(context, tokenHash))
    : undefined;
  if (!link) {
    await verifyNothing(password);
    throw refuse('LINK_REFUSED');
  }
  const knowsPassword = await verifyPassword(link.passwordHash, bareCode(password));
  const admitted = await inCustomer(caller, link.customerId, (context) => admit(context, tokenHash, knowsPassword));
  if (!admitted) throw refuse('LINK_REFUSED');
  return makePdf(services, admitted.kind, admitted.printable);
}

export const openLinkRoute = publicRoute({
  method: 'POST',
  path: '/download-links/opening',
  summary: 'The PDF behind a link, for its token and password. Every failure gives the same answer',
  body: linkOpeningInput,
  response: 'file',
  handle: (call, { body }) => openLink(call, body.token, body.password),
});

import { desc, eq, gt, isNull, lt, type SQL } from 'drizzle-orm';
import { inPerson } from '../../../platform/server/actor.ts';
import type { Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { randomToken, sha256 } from '../../../platform/server/keys.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Services } from '../../../platform/server/services.ts';
import { makeAccessCode } from '../../identity/server/index.ts';
import type { GuestKind } from './guest-kind.ts';
import { guestPasses } from './tables.ts';
import { hashOfCode, readToken } from './tokens.ts';

export interface PassSecrets {
  accessToken: string;
  accessCode: string;
}

/** Known in full only at the moment of issue. */
export interface IssuedPass extends PassSecrets {
  id: string;
  expiresAt: Date;
}

export interface PassTerms {
  subjectId: string;
  expiresAt: Date;
  /** The actor is shown the link and the code, which evidence of the guest's acts then says. */
  handedOver?: boolean;
  /** Leaves the subject's earlier passes standing, as a reminder should. */
  keepEarlier?: boolean;
  /** Only for the demo: see `demoPassOf`. */
  secrets?: PassSecrets;
}

export type Pass = Omit<typeof guestPasses.$inferSelect, 'tokenHash' | 'codeHash'>;

const unrevoked = (context: Context, kind: GuestKind, subjectIds: readonly string[], ...more: SQL[]): SQL =>
  ofCustomer(
    context,
    guestPasses,
    eq(guestPasses.kind, kind.id),
    anyOf(guestPasses.subjectId, subjectIds),
    isNull(guestPasses.revokedAt),
    ...more,
  );

/** Their sessions end with them. */
export async function revokePasses(context: Context, kind: GuestKind, subjectIds: readonly string[]): Promise<void> {
  await context.db
    .update(guestPasses)
    .set({ revokedAt: context.now })
    .where(unrevoked(context, kind, subjectIds));
}

/** Makes the passes that still work last until then at least. One that has run out stays so. */
export async function extendPasses(
  context: Context,
  kind: GuestKind,
  subjectIds: readonly string[],
  expiresAt: Date,
): Promise<void> {
  const endsSooner = [gt(guestPasses.expiresAt, context.now), lt(guestPasses.expiresAt, expiresAt)];
  await context.db
    .update(guestPasses)
    .set({ expiresAt })
    .where(unrevoked(context, kind, subjectIds, ...endsSooner));
}

/** Each subject's newest pass that was not revoked. It may have run out. */
export async function latestPasses(
  context: Context,
  kind: GuestKind,
  subjectIds: readonly string[],
): Promise<Map<string, Pass>> {
  const rows = await context.db
    .selectDistinctOn([guestPasses.subjectId])
    .from(guestPasses)
    .where(unrevoked(context, kind, subjectIds))
    .orderBy(guestPasses.subjectId, desc(guestPasses.id));
  return new Map(rows.map(({ tokenHash, codeHash, ...pass }) => [pass.subjectId, pass]));
}

/** The caller audits the act, since it knows whom the pass is for. */
export async function issuePass(context: Context, kind: GuestKind, terms: PassTerms): Promise<IssuedPass> {
  const { customerId, actor, now } = context;
  const { subjectId, expiresAt } = terms;
  const secrets = terms.secrets ?? { accessToken: `${customerId}.${randomToken()}`, accessCode: makeAccessCode() };
  const { secret } = found(readToken(secrets.accessToken));
  if (!terms.keepEarlier) await revokePasses(context, kind, [subjectId]);

  const id = newId();
  await context.db.insert(guestPasses).values({
    customerId,
    id,
    kind: kind.id,
    subjectId,
    tokenHash: sha256(secret),
    codeHash: hashOfCode(secret, secrets.accessCode),
    handedOverBy: terms.handedOver ? inPerson(found(actor)).name : null,
    issuedAt: now,
    expiresAt,
  });
  return { id, expiresAt, ...secrets };
}

/** The token travels after the `#`, which no server or proxy sees. */
export const passLink = (services: Services, screen: string, accessToken: string): string =>
  `${services.publicUrl}${screen}#token=${accessToken}`;

/** The same at every start, so that the demo can list a pass that is stored only as hashes. */
export function demoPassOf({ config, keys }: Services, customerId: string, name: string): PassSecrets {
  if (!config.demo) throw new Error('Only the demo has passes that can be worked out');
  return { accessToken: `${customerId}.${keys.digest(`demo-pass:${name}`)}`, accessCode: 'DEMX-2345-6789' };
}

import { eq, gt } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { type Guest, guestKinds } from './guest-kind.ts';
import { guestPasses, guestSessions } from './tables.ts';
import { hashOfCode } from './tokens.ts';

export type PassRow = typeof guestPasses.$inferSelect;

interface Session {
  pass: PassRow;
  expiresAt: Date;
  codeHash: string;
}

/** Asked at every call, so that whatever ends a pass ends its sessions at once. */
export async function stillWorks(context: Context, pass: PassRow): Promise<boolean> {
  const kind = guestKinds.in(context.services).find(({ id }) => id === pass.kind);
  if (!kind || pass.revokedAt || pass.expiresAt <= context.now) return false;
  const { suspended, accessCodes } = await currentCustomer(context);
  if (suspended || !accessCodes.includes(kind.accessCode)) return false;
  return (await kind.isOpen?.(context, pass.subjectId)) ?? true;
}

export async function findSession(context: Context, secret: string): Promise<Session | undefined> {
  const isLive = [eq(guestSessions.tokenHash, sha256(secret)), gt(guestSessions.expiresAt, context.now)];
  const [session] = await context.db
    .select({ pass: guestPasses, expiresAt: guestSessions.expiresAt, codeHash: guestSessions.codeHash })
    .from(guestSessions)
    .innerJoin(guestPasses, ofCustomer(context, guestPasses, eq(guestPasses.id, guestSessions.passId)))
    .where(ofCustomer(context, guestSessions, ...isLive));
  return session && (await stillWorks(context, session.pass)) ? session : undefined;
}

export function guestOf({ pass, codeHash }: Session, secret: string): Guest {
  const { id, subjectId, handedOverBy, issuedAt } = pass;
  const kind = handedOverBy === null ? 'sent-pass' : 'handed-over-pass';
  return {
    passId: id,
    subjectId,
    credential: { kind, issuedBy: handedOverBy, issuedAt: issuedAt.toISOString() },
    hasAccessCode: (typed) => hashOfCode(secret, typed) === codeHash,
  };
}

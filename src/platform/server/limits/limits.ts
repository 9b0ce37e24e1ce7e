import { and, eq, gt, sql } from 'drizzle-orm';
import type { Context } from '../context.ts';
import type { Db } from '../database/database.ts';
import { DomainEvent } from '../feature.ts';
import type { Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { limitedActs } from './tables.ts';

/** At most `times` in any `minutes`, counted in the database so that every process agrees. */
export interface Limit {
  name: string;
  times: number;
  minutes: number;
}

type Where = Context | { db: Db; services: Services };

/** An act was counted at a customer. The count itself is kept under a digest, and says nothing of who or where. */
export const limitSpent = new DomainEvent<{ limit: Limit; who: string }>();

/** Counts one act for `who`, or refuses it. */
export async function spend(where: Where, limit: Limit & { refuse(): Refusal }, who: string): Promise<void> {
  if (!(await spendIfLeft(where, limit, who))) throw limit.refuse();
}

const keyOf = ({ services }: Where, limit: Limit, who: string): string => services.keys.digest(`${limit.name}:${who}`);

export async function isSpent(where: Where, limit: Limit, who: string): Promise<boolean> {
  const recent = and(eq(limitedActs.key, keyOf(where, limit, who)), gt(limitedActs.expiresAt, where.services.clock()));
  return (await where.db.$count(limitedActs, recent)) >= limit.times;
}

export async function spendIfLeft(where: Where, limit: Limit, who: string): Promise<boolean> {
  const { db, services } = where;
  const now = services.clock();
  const key = keyOf(where, limit, who);
  await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`);
  if (await isSpent(where, limit, who)) return false;

  await db.insert(limitedActs).values({ key, expiresAt: new Date(now.getTime() + limit.minutes * 60_000) });
  await db.execute(sql`
    delete from ${limitedActs} where id in (
      select id from ${limitedActs} where expires_at <= ${now.toISOString()} limit 10 for update skip locked)`);
  if ('customerId' in where) await limitSpent.emit(where, { limit, who });
  return true;
}

/** Forgets all that `who` has spent. */
export async function forgive(where: Where, limit: Limit, who: string): Promise<void> {
  await where.db.delete(limitedActs).where(eq(limitedActs.key, keyOf(where, limit, who)));
}

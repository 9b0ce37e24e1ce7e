import { and, eq, gt, sql } from 'drizzle-orm';
import { newId } from '../database/columns.ts';
import type { Db } from '../database/database.ts';
import type { Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { limitedActs } from './tables.ts';

/** At most `times` in any `minutes`, counted in the database so that every process agrees. */
export interface Limit {
  name: string;
  times: number;
  minutes: number;
  refuse(): Refusal;
}

/** Counts one act for `who`, or refuses it. Gives a receipt with which `refund` takes it back. */
export async function spend(
  { db, services }: { db: Db; services: Services },
  limit: Limit,
  who: string,
): Promise<string> {
  const now = services.clock();
  const key = services.keys.digest(`${limit.name}:${who}`);
  await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`);
  const spent = await db.$count(limitedActs, and(eq(limitedActs.key, key), gt(limitedActs.expiresAt, now)));
  if (spent >= limit.times) throw limit.refuse();

  const id = newId();
  await db.insert(limitedActs).values({ id, key, expiresAt: new Date(now.getTime() + limit.minutes * 60_000) });
  await db.execute(sql`
    delete from ${limitedActs} where id in (
      select id from ${limitedActs} where expires_at <= ${now.toISOString()} limit 10 for update skip locked)`);
  return id;
}

export async function refund(db: Db, receipt: string): Promise<void> {
  await db.delete(limitedActs).where(eq(limitedActs.id, receipt));
}

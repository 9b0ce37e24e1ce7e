import { and, eq, gt, inArray, sql } from 'drizzle-orm';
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

type Where = { db: Db; services: Services };

/** Counts one act for `who`, or refuses it. Gives a receipt with which `refund` takes it back. */
export async function spend(where: Where, limit: Limit, who: string): Promise<string> {
  const receipt = await spendIfLeft(where, limit, who);
  if (!receipt) throw limit.refuse();
  return receipt;
}

export async function spendIfLeft({ db, services }: Where, limit: Limit, who: string): Promise<string | null> {
  const now = services.clock();
  const key = services.keys.digest(`${limit.name}:${who}`);
  await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`);
  const spent = await db.$count(limitedActs, and(eq(limitedActs.key, key), gt(limitedActs.expiresAt, now)));
  if (spent >= limit.times) return null;

  const id = newId();
  await db.insert(limitedActs).values({ id, key, expiresAt: new Date(now.getTime() + limit.minutes * 60_000) });
  await db.execute(sql`
    delete from ${limitedActs} where id in (
      select id from ${limitedActs} where expires_at <= ${now.toISOString()} limit 10 for update skip locked)`);
  return id;
}

export async function refund(db: Db, receipts: string[]): Promise<void> {
  await db.delete(limitedActs).where(inArray(limitedActs.id, receipts));
}

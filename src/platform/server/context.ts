import { sql } from 'drizzle-orm';
import { defaultLanguage, type Language } from '../../rules/language.ts';
import type { Actor } from './actor.ts';
import type { Db } from './database/database.ts';
import type { Services } from './services.ts';

/** Where a request came from, for evidence and the audit trail. */
export interface Origin {
  ip: string | null;
  /** Known only where the browser connects with no proxy in between. */
  port?: number;
  userAgent: string | null;
  timeZone: string | null;
}

/** Who is asking, and how. Background work has no origin and, unless it acts for someone, no actor. */
export interface Caller {
  services: Services;
  language: Language;
  origin: Origin;
  actor: Actor | null;
}

/** One short transaction at one customer. Never wait in it on a file, a password hash, a thread or the network. */
export interface Context extends Caller {
  db: Db;
  customerId: string;
  now: Date;
}

export interface ActorContext extends Context {
  actor: Actor;
}

export function inBackground(services: Services): Caller {
  return { services, language: defaultLanguage, origin: { ip: null, userAgent: null, timeZone: null }, actor: null };
}

/** From here to the end of the transaction, row-level security shows this customer's rows and no others. */
export async function enterCustomer(db: Db, customerId: string): Promise<void> {
  await db.execute(sql`select set_config('cracha.customer_id', ${customerId}, true)`);
}

/** The context for a transaction that has entered the customer. */
export function contextOf<Who extends Caller>(caller: Who, db: Db, customerId: string): Context & Pick<Who, 'actor'> {
  const { services, language, origin, actor } = caller;
  return { services, language, origin, actor, db, customerId, now: services.clock() };
}

export function inCustomer<Who extends Caller, Result>(
  caller: Who,
  customerId: string,
  work: (context: Context & Pick<Who, 'actor'>) => Promise<Result>,
): Promise<Result> {
  return caller.services.database.transaction(async (db) => {
    await enterCustomer(db, customerId);
    return work(contextOf(caller, db, customerId));
  });
}

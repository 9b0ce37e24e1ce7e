import { isNull } from 'drizzle-orm';
import { type Config, SetupError } from '../config.ts';
import type { Keys } from '../keys.ts';
import type { Database, Db } from './database.ts';
import { store } from './tables.ts';

/** A store is a demo or real from its first start, and belongs to one line of secrets. */
export function claimStore(database: Database, config: Config, keys: Keys): Promise<void> {
  return database.transaction(async (db) => {
    await db.insert(store).values({ demo: config.demo, keyId: keys.currentId }).onConflictDoNothing();
    const [claimed] = await db.select().from(store).for('update');
    if (claimed?.demo !== config.demo) {
      throw new SetupError(
        config.demo
          ? 'This is a real store, and it refuses --demo. Point CRACHA_DATA_DIR or DATABASE_URL at an empty one.'
          : 'This store holds the demo, whose passwords are public. Start it with --demo, or use an empty store.',
      );
    }
    if (!keys.has(claimed.keyId)) {
      throw new SetupError(
        'CRACHA_SECRET is not the secret of this store. To change it, list the old one in CRACHA_OLD_SECRETS.',
      );
    }
    await db.update(store).set({ keyId: keys.currentId });
  });
}

export async function isSetUp(db: Db): Promise<boolean> {
  return (await db.$count(store, isNull(store.setUpAt))) === 0;
}

/** True for the one caller that gets there first. */
export async function markSetUp(db: Db, now: Date): Promise<boolean> {
  return (await db.update(store).set({ setUpAt: now }).where(isNull(store.setUpAt))).rowCount === 1;
}

import type { Context } from '../context.ts';
import { newId } from '../database/columns.ts';
import { byId } from '../database/conditions.ts';
import { found } from '../refusal.ts';
import type { Blob } from './blob-store.ts';
import { files } from './tables.ts';

export interface NamedBlob extends Blob {
  name: string;
}
export type StoredFile = typeof files.$inferSelect;

/** Makes stored bytes a file of this customer's. */
export async function keepFile(context: Context, blob: NamedBlob): Promise<string> {
  const id = newId();
  await context.db.insert(files).values({ customerId: context.customerId, id, ...blob, createdAt: context.now });
  return id;
}

export async function findFile(context: Context, id: string): Promise<StoredFile> {
  const [file] = await context.db
    .select()
    .from(files)
    .where(byId(context, files, id));
  return found(file);
}

import type { Services } from '../services.ts';
import { TaskThread } from '../threads/task-thread.ts';
import type { PageTasks } from './pages-thread.ts';

const thread = new TaskThread<PageTasks>(import.meta.url, 'pages-thread');

/** A PDF of these pages of a stored file and nothing else of it; null when that cannot be guaranteed. */
export async function copyPages(services: Services, key: string, pages: number[]): Promise<Buffer | null> {
  let copy = await thread.call('copy', { key, pages });
  if (copy === 'missing') copy = await thread.call('copy', { key, pages, bytes: await services.blobs.read(key) });
  return typeof copy === 'string' ? null : Buffer.from(copy);
}

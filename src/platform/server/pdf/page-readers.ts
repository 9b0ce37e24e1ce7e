import { availableParallelism } from 'node:os';
import type { PageReader } from '../../../formats/payslip-pdf/read-pages.ts';
import { TaskThread } from '../threads/task-thread.ts';
import type { PageReaderTasks } from './page-reader-thread.ts';

/** Threads that share the reading of a long PDF. Each holds its own copy of the file, so there are few. */
export const pageReaders: readonly PageReader[] = Array.from(
  { length: Math.min(availableParallelism() - 1, 3) },
  () => {
    const thread = new TaskThread<PageReaderTasks>(import.meta.url, 'page-reader-thread');
    return (range) => thread.call('read', range);
  },
);

import { TaskThread } from '../../../platform/server/threads/task-thread.ts';
import type { SealTasks } from './seal-thread.ts';

export const sealThread = new TaskThread<SealTasks>(import.meta.url, 'seal-thread');

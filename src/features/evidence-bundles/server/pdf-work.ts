import { TaskThread } from '../../../platform/server/threads/task-thread.ts';
import type { PdfTasks } from './pdf-thread.ts';

export const pdfThread = new TaskThread<PdfTasks>(import.meta.url, 'pdf-thread');

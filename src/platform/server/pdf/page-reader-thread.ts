import { readPageRange } from '../../../formats/payslip-pdf/read-pages.ts';
import { serve } from '../threads/serve.ts';

const tasks = { read: readPageRange };

export type PageReaderTasks = typeof tasks;
serve(tasks);

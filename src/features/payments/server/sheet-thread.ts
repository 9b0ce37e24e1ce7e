import { readPaymentSheet } from '../../../formats/payment-sheet/read.ts';
import { serve } from '../../../platform/server/threads/serve.ts';

const tasks = { read: readPaymentSheet };

export type SheetTasks = typeof tasks;
serve(tasks);

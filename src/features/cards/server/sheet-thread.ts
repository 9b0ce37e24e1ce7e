import { readCardSheet } from '../../../formats/card-load/read.ts';
import { serve } from '../../../platform/server/threads/serve.ts';

const tasks = { read: readCardSheet };

export type SheetTasks = typeof tasks;
serve(tasks);

import { readIndexFile } from '../../../formats/index-values/read.ts';
import { serve } from '../../../platform/server/threads/serve.ts';

const tasks = { read: readIndexFile };

export type ReaderTasks = typeof tasks;
serve(tasks);

import { serve } from '../../../platform/server/threads/serve.ts';
import type { Language } from '../../../rules/language.ts';
import type { Cell } from './dataset.ts';
import { drawTable, type TableDrawing, type TableHead } from './draw-table.ts';

const drawings = new Map<string, TableDrawing>();

function drawingOf(id: string): TableDrawing {
  const drawing = drawings.get(id);
  if (!drawing) throw new Error('The thread that was drawing this table has ended');
  return drawing;
}

const tasks = {
  start({ id, head, language }: { id: string; head: TableHead; language: Language }): void {
    drawings.set(id, drawTable(head, language));
  },
  add: ({ id, rows }: { id: string; rows: Cell[][] }): Uint8Array | null => drawingOf(id).add(rows),
  finish: (id: string): Promise<Uint8Array> => drawingOf(id).finish(),
  forget: (id: string): boolean => drawings.delete(id),
};

export type TableTasks = typeof tasks;
serve(tasks);

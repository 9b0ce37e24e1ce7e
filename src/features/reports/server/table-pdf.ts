import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { TaskThread } from '../../../platform/server/threads/task-thread.ts';
import type { Language } from '../../../rules/language.ts';
import type { Cell, Table } from './dataset.ts';
import type { TableTasks } from './table-thread.ts';

const thread = new TaskThread<TableTasks>(import.meta.url, 'table-thread');

/** A few pages, so that a long table is never held whole and a short one does not wait behind it. */
const rowsAtOnce = 200;

async function* bytesOf(
  { title, notes, columns, rows, rowCount }: Table,
  language: Language,
): AsyncGenerator<Uint8Array> {
  const id = randomUUID();
  // A caller's columns may carry functions, which cannot be sent to a thread.
  const plain = columns.map(({ header, type, width, inPdf }) => ({ header, type, width, inPdf }));
  await thread.call('start', { id, head: { title, notes, columns: plain, rowCount }, language });
  const waiting: Cell[][] = [];
  async function* draw(): AsyncGenerator<Uint8Array> {
    const bytes = await thread.call('add', { id, rows: waiting.splice(0) });
    if (bytes) yield bytes;
  }
  try {
    for await (const row of rows) if (waiting.push(row) === rowsAtOnce) yield* draw();
    yield* draw();
    yield await thread.call('finish', id);
  } finally {
    await thread.call('forget', id);
  }
}

export function writeTablePdf(table: Table, language: Language): Readable {
  return Readable.from(bytesOf(table, language), { objectMode: false });
}

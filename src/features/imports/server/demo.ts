import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import type { Call } from '../../../platform/server/http/route.ts';
import { findImport, isBusy } from './find-import.ts';
import { publishImport } from './publish-import.ts';
import { startImport } from './start-import.ts';

async function untilIdle(hr: Call, id: string): Promise<void> {
  while (isBusy(await hr.transaction((context) => findImport(context, id)))) await setTimeout(25);
}

/** Sends a table as a CSV file, as HR would, and waits for it to be read. */
export async function sendDemoTable(hr: Call, name: string, rows: (string | number | null)[][]): Promise<string> {
  const blob = await hr.services.blobs.put(
    Readable.from([Buffer.from(`\ufeff${rows.map((row) => row.join(';')).join('\r\n')}\r\n`)]),
  );
  const id = await hr.transaction((context) => startImport(context, { ...blob, name }, {}));
  await untilIdle(hr, id);
  return id;
}

export async function publishDemoImport(hr: Call, id: string): Promise<void> {
  await hr.transaction((context) => publishImport(context, id));
  await untilIdle(hr, id);
}

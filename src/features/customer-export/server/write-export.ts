import { once } from 'node:events';
import { extname } from 'node:path';
import { Readable } from 'node:stream';
import { isNotNull } from 'drizzle-orm';
import type { ZipEntry } from '../../../formats/write-zip.ts';
import { disclosedTo } from '../../../platform/server/confidential-rows.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { chunksOf } from '../../../platform/server/database/bulk.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { StoredFile } from '../../../platform/server/files/files.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { formatInstant } from '../../../rules/calendar.ts';
import { say } from '../../../rules/language.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { deliveries, deliveryBatches } from '../../deliveries/server/tables.ts';
import {
  type Build,
  documentEntries,
  findDocumentIds,
  gatherDocuments,
  slug,
  type Wanted,
} from '../../downloads/server/index.ts';
import { invoiceEntries } from '../../invoices/server/index.ts';
import { readMe } from '../locales/server.ts';
import { findTables, tableLines } from './read-tables.ts';

/** Of every kind and standing, hidden or not, and whether or not its module is still on. */
const published: Wanted = (context) => ofCustomer(context, deliveries, isNotNull(deliveryBatches.publishedAt));

async function takeStock(context: ActorContext) {
  const { id, name } = await currentCustomer(context);
  const stored = await context.db
    .select({ id: files.id })
    .from(files)
    .where(ofCustomer(context, files, disclosedTo(context, files)))
    .orderBy(files.id);
  return {
    customer: { id, name },
    startedAt: context.now,
    tables: await findTables(context),
    fileIds: stored.map((file) => file.id),
    documentIds: await findDocumentIds(context, published),
  };
}

function pathOf({ id, name }: StoredFile): string {
  const extension = extname(name);
  const parts = [slug(name.slice(0, name.length - extension.length)), slug(extension, 8)];
  return `files/${id}-${parts.filter(Boolean).join('.')}`;
}

async function isOnDisk({ services }: Build, key: string): Promise<boolean> {
  const stream = services.blobs.stream(key);
  try {
    await once(stream, 'readable');
    return true;
  } catch (error) {
    services.log.error({ err: error }, 'A stored file could not be read for an export');
    return false;
  } finally {
    stream.destroy();
  }
}

async function* fileEntries(build: Build, ids: string[], missing: string[]): AsyncGenerator<ZipEntry[]> {
  const { services, progress } = build;
  for (const some of chunksOf(ids, 25)) {
    const stored = await build.transaction((context) =>
      context.db
        .select()
        .from(files)
        .where(ofCustomer(context, files, anyOf(files.id, some))),
    );
    const entries: ZipEntry[] = [];
    for (const file of stored) {
      if (await isOnDisk(build, file.key))
        entries.push({ path: pathOf(file), content: () => services.blobs.stream(file.key) });
      else missing.push(file.id);
    }
    yield entries;
    progress.done += some.length;
    progress.missing += stored.length - entries.length;
  }
}

/** The manifest and the read-me come last, to say what was written and what could not be. */
export async function* exportEntries(build: Build): AsyncGenerator<ZipEntry[]> {
  const { progress, language } = build;
  const { customer, startedAt, tables, fileIds, documentIds } = await build.transaction(takeStock);
  progress.total = tables.length + fileIds.length + documentIds.length;

  const described = [];
  for (const table of tables) {
    const { name, columns, withheld } = table;
    let rows = 0;
    const lines = tableLines(build, table, (more) => {
      rows += more;
    });
    yield [{ path: `tables/${name}.jsonl`, content: () => Readable.from(lines, { objectMode: false }) }];
    described.push({ name, rows, columns, withheld });
    progress.done += 1;
  }
  const missingFiles: string[] = [];
  yield* fileEntries(build, fileIds, missingFiles);
  yield* documentEntries(gatherDocuments(build, documentIds, published), language, 'documents/');
  yield* invoiceEntries(build);

  const missingDocuments = progress.missing - missingFiles.length;
  const finishedAt = build.services.clock();
  const manifest = { format: 1, customer, startedAt, finishedAt, tables: described, missingFiles, missingDocuments };
  const values = { customer: customer.name, at: formatInstant(startedAt) };
  const paragraphs = readMe.paragraphs.map((paragraph) => say(paragraph, language, values));
  yield [
    { path: 'manifest.json', content: Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`) },
    { path: readMe.name[language], content: Buffer.from(`\ufeff${paragraphs.join('\r\n\r\n')}\r\n`) },
  ];
}

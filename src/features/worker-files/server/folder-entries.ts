import { and, eq } from 'drizzle-orm';
import { writeCsv } from '../../../formats/table/write-csv.ts';
import type { ZipEntry } from '../../../formats/write-zip.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { chunksOf } from '../../../platform/server/database/bulk.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { StoredFile } from '../../../platform/server/files/files.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { formatCpf } from '../../../rules/identity.ts';
import { companies } from '../../companies/server/tables.ts';
import { filesOfDocuments, typeFinder, typeName } from '../../documents/server/index.ts';
import { workerDocuments } from '../../documents/server/tables.ts';
import { type Build, BuildStopped, distinctPaths, slug } from '../../downloads/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { sealedFilesOf } from '../../signatures/server/index.ts';
import { indexWords } from '../locales/server.ts';
import type { FolderPlace } from '../schemas.ts';
import { inFolder, itsCompany, monthIssued } from './folders.ts';

interface Filed {
  folder: string;
  stem: string;
  file: StoredFile;
  /** Its line of the index, after the path. */
  facts: string[];
}

const folderByFolder = [workerDocuments.companyId, monthIssued, workerDocuments.id];

async function findIds(context: ActorContext, place: FolderPlace): Promise<string[]> {
  const rows = await context.db
    .select({ id: workerDocuments.id })
    .from(workerDocuments)
    .where(inFolder(context, place))
    .orderBy(...folderByFolder);
  return rows.map(({ id }) => id);
}

/** Each document's files as they were issued and, where it has one, its sealed PDF. */
async function filesOf(context: ActorContext, place: FolderPlace, ids: string[]): Promise<Filed[]> {
  const { language } = context;
  const rows = await context.db
    .select({
      document: workerDocuments,
      month: monthIssued,
      worker: { name: people.name, cpf: people.cpf },
      company: { name: companies.name, taxId: companies.taxId },
    })
    .from(workerDocuments)
    .innerJoin(companies, itsCompany)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, workerDocuments.workerId)))
    .where(and(inFolder(context, place), anyOf(workerDocuments.id, ids)))
    .orderBy(...folderByFolder);
  const issued = await filesOfDocuments(context, ids);
  const sealed = await sealedFilesOf(
    context,
    rows.flatMap(({ document }) => document.signatureRequestId ?? []),
  );
  const typeOf = await typeFinder(context);

  return rows.flatMap(({ document, month, worker, company }) => {
    const folder = `${slug(`${slug(company.name, 48)} ${company.taxId}`)}/${month.replace('-', '/')}`;
    const stem = slug(`${slug(worker.name, 40)} ${slug(document.title, 48)}`, 90) || document.id;
    const facts = [
      ...[
        worker.name,
        formatCpf(worker.cpf),
        company.name,
        document.title,
        typeName(typeOf(document.typeId), language),
      ],
      ...[formatDay(dayOf(document.issuedAt)), document.id],
    ];
    const seal = sealed.get(document.signatureRequestId ?? '');
    return [
      ...(issued.get(document.id) ?? []).map(({ file }) => ({ folder, stem, file, facts })),
      ...(seal ? [{ folder, stem: `${stem}-${indexWords.sealed[language]}`, file: seal, facts }] : []),
    ];
  });
}

const extensionOf = ({ name }: StoredFile): string => /\.([a-z\d]{1,5})$/i.exec(name)?.[1]?.toLowerCase() ?? 'bin';

/** The files by company, year and month, and then an index. */
export async function* folderEntries(build: Build, place: FolderPlace): AsyncGenerator<ZipEntry[]> {
  const { progress, language, services } = build;
  const ids = await build.transaction((context) => findIds(context, place));
  if (ids.length === 0) throw new BuildStopped('nothing-left');
  progress.total = ids.length;

  const pathFor = distinctPaths();
  const index: string[][] = [];
  for (const some of chunksOf(ids, 100)) {
    const filed = await build.transaction((context) => filesOf(context, place, some));
    yield filed.map(({ folder, stem, file, facts }) => {
      const path = pathFor(folder, stem, extensionOf(file));
      index.push([path, ...facts, file.sha256]);
      return { path, content: () => services.blobs.stream(file.key) };
    });
    progress.done += some.length;
  }
  const columns = indexWords.columns.map((header) => ({ header: header[language], type: 'text' as const }));
  yield [{ path: indexWords.name[language], content: () => writeCsv(columns, index) }];
}

import { sha256Of } from '../../../formats/evidence/check-chain.ts';
import { type Manifest, manifestMessage, manifestPath, signaturePath } from '../../../formats/evidence/manifest.ts';
import { writeZip, type ZipEntry } from '../../../formats/write-zip.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Build } from '../../downloads/server/index.ts';
import { csvOf } from './csv-of.ts';
import { gapsTable } from './gap-list.ts';
import { type IndexLine, indexReport } from './index-report.ts';
import { type PackedItem, packItems } from './pack-items.ts';
import { pdfThread } from './pdf-work.ts';
import type { Plan } from './plan.ts';
import { readMe } from './read-me.ts';
import { type Printed, Volumes } from './volumes.ts';

interface Loose {
  path: string;
  bytes: Buffer;
}
type Planner = (context: ActorContext) => Promise<Plan>;

const originals = 'originais/';

function placeOf({ volume, firstPage, lastPage }: Printed): string {
  return `Vol. ${volume}, ${firstPage === lastPage ? `fl. ${firstPage}` : `fls. ${firstPage}–${lastPage}`}`;
}

/** Prints what can be printed, keeps beside the volumes what a copy cannot stand for, and returns where each part is. */
async function* printItem(volumes: Volumes, item: PackedItem): AsyncGenerator<Loose, string[]> {
  const places: string[] = [];
  for (const [at, file] of item.files.entries()) {
    const { name, path, bytes, exact, sealed, unprinted } = file;
    const isData = /\.(json|csv)$/.test(path);
    const label = name.replace(/\.pdf$/i, '');
    const title = [item.contract.name, item.title, at > 0 && label].filter(Boolean).join(' · ').slice(0, 300);
    const printed = unprinted || isData ? null : yield* volumes.print(title, bytes);
    if (exact || sealed || !printed || printed.reduced) yield file;
    if (printed) {
      places.push(`${placeOf(printed)}${at > 0 ? `: ${label}` : ''}`);
      if (sealed) places.push(`Cópia sem o selo. Original selado: ${path}`);
      else if (printed.reduced) places.push(`Imagem reduzida. Original: ${path}`);
    } else if (!(isData || unprinted) || item.files.length === 1) places.push(`Fora dos volumes: ${path}`);
  }
  return places;
}

async function* contents(build: Build, plan: Plan, manifest: Manifest, megabytes?: number): AsyncGenerator<Loose> {
  const volumes = megabytes ? new Volumes(megabytes) : null;
  const lines: IndexLine[] = [];
  for await (const item of packItems(build, plan, volumes ? originals : '')) {
    const { contract, section, title, day, status, folder } = item;
    manifest.chains.push(...item.chains);
    manifest.problems.push(...item.problems);
    if (!volumes) yield* item.files;
    const places = volumes ? yield* printItem(volumes, item) : [`${folder}/`];
    lines.push({ contract, section, title, day, status, place: places.join('\n'), broken: item.problems.length > 0 });
  }

  const index = Buffer.from(await pdfThread.call('draw', indexReport(plan, manifest, lines, volumes !== null)));
  if (volumes) {
    found(yield* volumes.print('Índice', index));
    yield await volumes.close();
  }
  yield { path: 'indice.pdf', bytes: index };
  if (plan.gaps) yield { path: 'pendencias.csv', bytes: await csvOf(gapsTable(plan.scope, plan.gaps)) };
  yield { path: 'LEIA-ME.txt', bytes: Buffer.from(readMe(plan, manifest, volumes !== null)) };
}

async function* entries(build: Build, planner: Planner, megabytes?: number): AsyncGenerator<ZipEntry[]> {
  const { keys, clock, publicUrl } = build.services;
  const plan = await build.transaction(planner);
  const manifest: Manifest = {
    format: 'cracha-evidence-bundle-1',
    title: plan.title,
    createdAt: clock().toISOString(),
    issuer: publicUrl,
    keys: keys.publicKeys,
    omitted: [...new Set(plan.omitted.map((name) => name['pt-BR']))],
    ...{ problems: [], files: [], chains: [] },
  };

  let group: ZipEntry[] = [];
  let weight = 0;
  for await (const { path, bytes } of contents(build, plan, manifest, megabytes)) {
    manifest.files.push({ path, size: bytes.length, sha256: sha256Of(bytes) });
    group.push({ path, content: bytes });
    weight += bytes.length;
    if (weight < 1e6) continue;
    yield group;
    [group, weight] = [[], 0];
  }

  const written = Buffer.from(JSON.stringify(manifest, null, 1));
  const { id: keyId, key } = found(manifest.keys[0]);
  const signature = JSON.stringify({ keyId, key, signature: keys.sign(manifestMessage(written)) }, null, 1);
  yield [...group, { path: manifestPath, content: written }, { path: signaturePath, content: Buffer.from(signature) }];
}

/** The ZIP: its files or, given a size, its volumes; then the index, the guide, and the signed manifest. */
export function writeBundle(build: Build, planner: Planner, volumeMegabytes?: number): AsyncIterable<Buffer> {
  return writeZip(entries(build, planner, volumeMegabytes));
}

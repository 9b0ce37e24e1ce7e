import { extname } from 'node:path';
import { checkChain, sha256Of } from '../../../formats/evidence/check-chain.ts';
import type { BuildProblem, Manifest } from '../../../formats/evidence/manifest.ts';
import type { SignedEvent } from '../../../formats/evidence/statement.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { chunksOf } from '../../../platform/server/database/bulk.ts';
import { Refusal } from '../../../platform/server/refusal.ts';
import type { Services } from '../../../platform/server/services.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { type Build, slug } from '../../downloads/server/index.ts';
import { chainsOf } from '../../evidence/server/index.ts';
import type { BundleContract, BundleFile, BundleItem, BundleScope, BundleSubject } from './bundle-source.ts';
import { evidencePage, isOfType, shownTo } from './evidence-page.ts';
import { pdfThread } from './pdf-work.ts';
import type { Plan } from './plan.ts';

export interface PackedFile extends Pick<BundleFile, 'name' | 'sealed' | 'unprinted'> {
  path: string;
  bytes: Buffer;
  /** Its exact bytes are proof of something, so no printed copy stands for it. */
  exact: boolean;
}

/** An item with its files in memory and checked. */
export interface PackedItem extends Pick<BundleItem, 'title' | 'day' | 'status'> {
  contract: BundleContract;
  section: string;
  folder: string;
  files: PackedFile[];
  chains: Manifest['chains'];
  problems: BuildProblem[];
}

interface Listed {
  item: BundleItem;
  contract: BundleContract;
  section: string;
  chains: { subject: BundleSubject; events: SignedEvent[] }[];
}

const contractsAtOnce = 20;
const itemsBetweenSaves = 25;

async function listItems(context: ActorContext, { allowed }: Plan, scope: BundleScope): Promise<Listed[]> {
  const listed: Pick<Listed, 'item' | 'section'>[] = [];
  for (const source of allowed)
    for (const item of await source.items(context, scope)) listed.push({ item, section: source.section['pt-BR'] });
  const subjectIds = listed.flatMap(({ item }) => item.subjects?.map(({ id }) => id) ?? []);
  const events = await chainsOf(context, subjectIds);
  const byContract = groupsByKey(listed, ({ item }) => item.contractId);
  return scope.contracts.flatMap((contract) =>
    (byContract.get(contract.id) ?? []).map(({ item, section }) => {
      const chains = (item.subjects ?? []).map((subject) => ({ subject, events: events.get(subject.id) ?? [] }));
      return { item, section, contract, chains };
    }),
  );
}

async function bytesOf(services: Services, file: BundleFile): Promise<Buffer | null> {
  try {
    if ('stored' in file) return await services.blobs.read(file.stored.key);
    if ('text' in file) return Buffer.from(file.text);
    return 'report' in file ? Buffer.from(await pdfThread.call('draw', file.report)) : await file.make();
  } catch (error) {
    if (!(error instanceof Refusal))
      services.log.error({ err: error }, 'A file of an evidence bundle could not be had');
    return null;
  }
}

/** Numbered, so that no two are alike and none is called `nul`. */
function fileName(number: number, name: string): string {
  const extension = /^\.[a-z\d]{1,5}$/i.test(extname(name)) ? extname(name) : '';
  return `${slug(`${number} ${name.slice(0, name.length - extension.length)}`, 40)}${extension.toLowerCase()}`;
}

async function pack(services: Services, listed: Listed, folder: string, scope: BundleScope): Promise<PackedItem> {
  const { item, contract, section } = listed;
  const { title, day, status } = item;
  const packed: PackedItem = { title, day, status, contract, section, folder, files: [], chains: [], problems: [] };
  const pathsByHash = new Map<string, string>();
  let count = 0;

  async function add(file: BundleFile): Promise<string> {
    const { name, sealed, unprinted } = file;
    const path = `${folder}/${fileName(++count, name)}`;
    const bytes = await bytesOf(services, file);
    if (!bytes) {
      packed.problems.push({ code: 'file-unavailable', path });
      return path;
    }
    const actual = sha256Of(bytes);
    const expected = 'stored' in file ? file.stored.sha256 : 'text' in file ? file.sha256 : undefined;
    if (expected && expected !== actual) packed.problems.push({ code: 'stored-file-changed', path });
    if (!pathsByHash.has(expected ?? actual)) pathsByHash.set(expected ?? actual, path);
    const exact = 'stored' in file || 'text' in file || listed.chains.some(({ subject }) => subject.sha256 === actual);
    packed.files.push({ name, sealed, unprinted, path, bytes, exact });
    return path;
  }

  for (const file of item.files) await add(file);
  for (const { subject, events } of listed.chains) {
    if (events.length === 0 && !subject.implies) continue;
    const expected = { subjectId: subject.id, documentSha256: subject.sha256 };
    const faults = checkChain(events, expected, services.keys.publicKeys);
    if (faults.length === 0 && subject.implies && !events.some(isOfType(subject.implies)))
      faults.push({ code: 'event-missing', sequence: events.length + 1 });

    const shown = events.map(shownTo(scope.audience));
    const path = await add({ name: 'registros.json', text: JSON.stringify({ events: shown }, null, 2) });
    packed.problems.push(...faults.map((fault) => ({ ...fault, path })));
    packed.chains.push({
      ...{ path, ...expected, document: pathsByHash.get(subject.sha256) ?? null },
      ...{ length: events.length, head: events.at(-1)?.hash ?? null },
      withheld: shown.flatMap(({ statement }, at) => (statement === null ? at + 1 : [])),
    });
    await add({ name: 'registros.pdf', report: evidencePage(packed, subject, shown, scope.audience) });
  }
  return packed;
}

function distinctFolders(root: string, { contracts, audience }: BundleScope): (listed: Listed) => string {
  const taken = new Set<string>();
  const distinct = (stem: string): string => {
    let path = stem;
    for (let copy = 2; taken.has(path); copy += 1) path = `${stem}-${copy}`;
    taken.add(path);
    return path;
  };
  const roots = new Map<string, string>();
  if (audience === 'taker' || contracts.length > 1)
    for (const [at, { id, name, companyName, registration }] of contracts.entries()) {
      const words = `${at + 1} ${slug(audience === 'taker' ? name : companyName, 30)} ${registration ?? ''}`;
      roots.set(id, `${slug(words, 44)}/`);
    }
  return ({ contract, section, item }) =>
    distinct(`${root}${roots.get(contract.id) ?? ''}${slug(section, 28)}/${slug(`${item.day} ${item.title}`, 56)}`);
}

/** One item in memory at a time, with the records of a few contracts. Paths start with `root`. */
export async function* packItems(build: Build, plan: Plan, root: string): AsyncGenerator<PackedItem> {
  const { services, progress } = build;
  const { scope } = plan;
  const folderOf = distinctFolders(root, scope);
  let contractsListed = 0;
  for (const contracts of chunksOf(scope.contracts, contractsAtOnce)) {
    const listed = await build.transaction((context) => listItems(context, plan, { ...scope, contracts }));
    contractsListed += contracts.length;
    // An estimate, until the last contracts have been listed.
    progress.total = Math.round(((progress.done + listed.length) * scope.contracts.length) / contractsListed);
    for (const one of listed) {
      const packed = await pack(services, one, folderOf(one), scope);
      progress.done += 1;
      progress.missing += packed.problems.length;
      if (progress.done % itemsBetweenSaves === 0) await build.transaction(async () => {});
      yield packed;
    }
  }
}

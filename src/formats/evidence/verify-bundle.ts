import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { z } from 'zod';
import type { BundleFault } from './bundle-faults.ts';
import { type ChainFault, checkChain, signedBy } from './check-chain.ts';
import {
  chainFileShape,
  type Manifest,
  manifestMessage,
  manifestPath,
  manifestShape,
  manifestSignatureShape,
  signaturePath,
} from './manifest.ts';
import { BadZip, type ListedEntry, withZip } from './read-zip.ts';
import type { PublicKey } from './statement.ts';

export { type BundleFault, describeBundleFault } from './bundle-faults.ts';

export interface BundleVerdict {
  /** No fault was found. With `keyTrusted` null, that only says that the bundle agrees with itself. */
  valid: boolean;
  /** The key that signed the manifest. Null unless that signature holds. */
  key: PublicKey | null;
  /** Whether that key is one of those given. Null when none were. */
  keyTrusted: boolean | null;
  /** What the manifest says of itself. Null unless its signature holds. */
  about: Pick<Manifest, 'title' | 'createdAt' | 'issuer' | 'omitted'> | null;
  counts: { files: number; chains: number; events: number; withheldEvents: number };
  faults: BundleFault[];
}

type Trusts = (key: PublicKey) => boolean;
type Entries = Map<string, ListedEntry>;

const megabyte = 1024 ** 2;
const mostBytes = { manifest: 64 * megabyte, signature: 4096, chain: 8 * megabyte };
/** Far above any real bundle, whose PDFs hardly shrink. */
const mostUnpacked = (zipSize: number): number => 64 * megabyte + 50 * zipSize;

const refused = (code: BundleFault['code']): BundleVerdict => ({
  ...{ valid: false, key: null, keyTrusted: null, about: null },
  counts: { files: 0, chains: 0, events: 0, withheldEvents: 0 },
  faults: [{ code }],
});

async function bytesOf(entry: ListedEntry | undefined, most: number): Promise<Buffer | null> {
  return entry && entry.size <= most ? buffer(entry.read()).catch(() => null) : null;
}

function parsed<Shape extends z.ZodType>(shape: Shape, bytes: Buffer | null): z.output<Shape> | null {
  try {
    return bytes && shape.parse(JSON.parse(bytes.toString()));
  } catch {
    return null;
  }
}

async function hashOf(entry: ListedEntry): Promise<string | null> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of entry.read()) hash.update(chunk);
    return hash.digest('hex');
  } catch {
    return null;
  }
}

/** A bundle that was unpacked and packed again may stand in a folder, and have entries for its folders. */
function byPath(listed: ListedEntry[], faults: BundleFault[]): Entries {
  const files = listed.filter(({ path, size }) => size > 0 || !path.endsWith('/'));
  const folder = files[0]?.path.match(/^[\p{L}\p{N}][^/:]*\//u)?.[0] ?? '';
  const root = files.every(({ path }) => path.startsWith(folder)) ? folder : '';
  const entries: Entries = new Map();
  for (const entry of files) {
    const path = entry.path.slice(root.length);
    if (entries.has(path)) faults.push({ code: 'file-repeated', path });
    else entries.set(path, entry);
  }
  return entries;
}

async function* fileFaults(entries: Entries, { files }: Manifest): AsyncGenerator<BundleFault> {
  const named = new Set([manifestPath, signaturePath]);
  for (const { path, size, sha256 } of files) {
    if (named.has(path)) continue;
    named.add(path);
    const entry = entries.get(path);
    if (!entry) yield { code: 'file-missing', path };
    else if (entry.size !== size || (await hashOf(entry)) !== sha256) yield { code: 'file-changed', path };
  }
  for (const path of entries.keys()) if (!named.has(path)) yield { code: 'file-added', path };
}

async function* chainFaults(entries: Entries, manifest: Manifest): AsyncGenerator<BundleFault> {
  const hashes = new Map(manifest.files.map(({ path, sha256 }) => [path, sha256]));
  const unread = new Map(entries);
  for (const chain of manifest.chains) {
    const { path, document, documentSha256 } = chain;
    if (document !== null && hashes.get(document) !== documentSha256)
      yield { code: 'stored-file-changed', path: document };
    const entry = unread.get(path);
    unread.delete(path);
    if (!entry && hashes.has(path) && !entries.has(path)) continue;
    const events = parsed(chainFileShape, await bytesOf(entry, mostBytes.chain))?.events;
    if (!events) {
      yield { code: 'chain-unreadable', path };
      continue;
    }
    const withheld = new Set(chain.withheld);
    const blanked = events.flatMap(({ statement }, at): ChainFault[] =>
      statement === null && !withheld.has(at + 1) ? [{ code: 'event-altered', sequence: at + 1 }] : [],
    );
    for (const fault of [...checkChain(events, chain, manifest.keys), ...blanked]) yield { ...fault, path };
  }
}

async function judge(listed: ListedEntry[], zipSize: number, trusted: Trusts | null): Promise<BundleVerdict> {
  if (listed.reduce((total, { size }) => total + size, 0) > mostUnpacked(zipSize)) return refused('too-large');
  const faults: BundleFault[] = [];
  const entries = byPath(listed, faults);
  if (!entries.has(manifestPath)) return refused(entries.has(signaturePath) ? 'manifest-missing' : 'not-a-bundle');
  const bytes = await bytesOf(entries.get(manifestPath), mostBytes.manifest);
  const manifest = parsed(manifestShape, bytes);
  if (!bytes || !manifest) return refused('manifest-unreadable');

  const seal = parsed(manifestSignatureShape, await bytesOf(entries.get(signaturePath), mostBytes.signature));
  // Every later finding rests on the manifest, so one that nobody vouches for could put the blame wherever it liked.
  if (!seal) return refused('signature-missing');
  const key = { id: seal.keyId, key: seal.key };
  if (!signedBy(key, manifestMessage(bytes), seal.signature)) return refused('manifest-changed');
  const keyTrusted = trusted ? trusted(key) : null;
  if (keyTrusted === false) return { ...refused('another-key'), key, keyTrusted };

  for await (const fault of fileFaults(entries, manifest)) faults.push(fault);
  const nameOf = ({ code, path, sequence }: BundleFault): string => `${code} ${sequence} ${path}`;
  const known = new Set(manifest.problems.map(nameOf));
  for await (const fault of chainFaults(entries, manifest)) if (!known.has(nameOf(fault))) faults.push(fault);
  for (const problem of manifest.problems) faults.push({ ...problem, atBuild: true });

  const { title, createdAt, issuer, omitted, files, chains } = manifest;
  const counts = {
    files: files.length,
    chains: chains.length,
    events: chains.reduce((total, { length }) => total + length, 0),
    withheldEvents: chains.reduce((total, { withheld }) => total + withheld.length, 0),
  };
  return { valid: faults.length === 0, key, keyTrusted, about: { title, createdAt, issuer, omitted }, counts, faults };
}

/** Checks a bundle, at a path or in memory, with no database and no network. It throws only when the path cannot be read. */
export function verifyBundle(input: string | Uint8Array, trusted: PublicKey[] | Trusts | null): Promise<BundleVerdict> {
  const trusts: Trusts | null = Array.isArray(trusted) ? ({ key }) => trusted.some((one) => one.key === key) : trusted;
  return withZip(input, (entries, size) => judge(entries, size, trusts)).catch((error: unknown) => {
    if (error instanceof BadZip) return refused('damaged-zip');
    throw error;
  });
}

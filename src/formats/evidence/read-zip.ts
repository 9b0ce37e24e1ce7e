import { open } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createInflateRaw } from 'node:zlib';

export interface ListedEntry {
  path: string;
  /** As declared. Reading fails as soon as the entry grows past it. */
  size: number;
  read(): AsyncGenerator<Buffer>;
}

interface Source {
  size: number;
  /** Throws when the bytes are not all there. */
  read(start: number, length: number): Promise<Buffer>;
}

interface Entry {
  name: Buffer;
  method: number;
  size: number;
  packedSize: number;
  offset: number;
}

/** The bytes are no ZIP, or one that two programs could read differently. */
export class BadZip extends Error {}

const seeZip64 = 0xffff_ffff;
const mostDirectoryBytes = 64 * 1024 ** 2;
const chunkBytes = 256 * 1024;
const [stored, deflated] = [0, 8];
/** The longest data descriptor. No local header with a name fits in it. */
const mostBytesBetween = 24;

function ensure(holds: boolean): void {
  if (!holds) throw new BadZip();
}

async function findDirectory(source: Source): Promise<{ start: number; length: number }> {
  const tailLength = Math.min(source.size, 22 + 0xffff + 20);
  const tail = await source.read(source.size - tailLength, tailLength);
  const end = tail.lastIndexOf('PK\x05\x06', undefined, 'latin1');
  ensure(end >= 0 && end + 22 + tail.readUInt16LE(end + 20) === tail.length);
  const isZip64 = end >= 20 && tail.readUInt32LE(end - 20) === 0x07064b50;
  const endsAt = isZip64 ? Number(tail.readBigUInt64LE(end - 12)) : source.size - tailLength + end;
  const wide = isZip64 ? await source.read(endsAt, 56) : null;
  const length = wide ? Number(wide.readBigUInt64LE(40)) : tail.readUInt32LE(end + 12);
  const start = wide ? Number(wide.readBigUInt64LE(48)) : tail.readUInt32LE(end + 16);
  ensure(start + length === endsAt && length <= mostDirectoryBytes);
  return { start, length };
}

const [zip64Field, unicodePathField] = [1, 0x7075];
const asciiOf = (name: Buffer): string => name.toString('latin1').replace(/[\x80-\xff]/g, '');

function* fieldsOf(extra: Buffer, id: number): Generator<Buffer> {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2))
    if (extra.readUInt16LE(at) === id) yield extra.subarray(at + 4, at + 4 + extra.readUInt16LE(at + 2));
}

function listEntries(directory: Buffer): Entry[] {
  const entries: Entry[] = [];
  for (let at = 0; at < directory.length; ) {
    ensure(directory.readUInt32LE(at) === 0x02014b50);
    const extra = at + 46 + directory.readUInt16LE(at + 28);
    const extraEnd = extra + directory.readUInt16LE(at + 30);
    const fields = directory.subarray(extra, extraEnd);
    const [wide = Buffer.alloc(0)] = fieldsOf(fields, zip64Field);
    let widened = 0;
    const numberAt = (position: number): number => {
      if (directory.readUInt32LE(position) !== seeZip64) return directory.readUInt32LE(position);
      return Number(wide.readBigUInt64LE(8 * widened++));
    };
    const [name, method] = [directory.subarray(at + 46, extra), directory.readUInt16LE(at + 10)];
    // Most programs unpack an entry under this field's name, so it could make two files change places.
    for (const field of fieldsOf(fields, unicodePathField)) ensure(asciiOf(field.subarray(5)) === asciiOf(name));
    entries.push({ name, method, size: numberAt(at + 24), packedSize: numberAt(at + 20), offset: numberAt(at + 42) });
    at = extraEnd + directory.readUInt16LE(at + 32);
  }
  return entries.sort((one, other) => one.offset - other.offset);
}

async function* unpack(source: Source, start: number, { method, size, packedSize }: Entry): AsyncGenerator<Buffer> {
  async function* packed(): AsyncGenerator<Buffer> {
    for (let at = 0; at < packedSize; at += chunkBytes)
      yield await source.read(start + at, Math.min(chunkBytes, packedSize - at));
  }
  ensure(method === stored || method === deflated);
  const inflater = method === deflated ? createInflateRaw({ chunkSize: 64 * 1024 }) : null;
  // A failure reaches the reader through the inflater, which the pipeline destroys with it.
  const chunks: AsyncIterable<Buffer> = inflater ? pipeline(Readable.from(packed()), inflater, () => {}) : packed();
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    ensure(length <= size);
    yield chunk;
  }
  ensure(length === size && (!inflater || inflater.bytesWritten === packedSize));
}

/** Entries must follow one another with nothing between, so that none overlaps another or hides from the directory. */
async function readEntries(source: Source): Promise<ListedEntry[]> {
  const directory = await findDirectory(source);
  const listed: ListedEntry[] = [];
  let reached = 0;
  const ensureNext = (offset: number): void => ensure(offset >= reached && offset - reached <= mostBytesBetween);
  for (const entry of listEntries(await source.read(directory.start, directory.length))) {
    const { name, offset, size } = entry;
    ensureNext(offset);
    const header = await source.read(offset, 30 + name.length);
    ensure(header.readUInt32LE(0) === 0x04034b50 && header.readUInt16LE(8) === entry.method);
    ensure(header.readUInt16LE(26) === name.length && header.subarray(30).equals(name));
    const start = offset + header.length + header.readUInt16LE(28);
    reached = start + entry.packedSize;
    listed.push({ path: name.toString().replaceAll('\\', '/'), size, read: () => unpack(source, start, entry) });
  }
  ensureNext(directory.start);
  return listed;
}

/** Lends a ZIP's entries, read from a file or from bytes a chunk at a time. Nothing is written anywhere. */
export async function withZip<Result>(
  input: string | Uint8Array,
  use: (entries: ListedEntry[], zipSize: number) => Promise<Result>,
): Promise<Result> {
  const file = typeof input === 'string' ? await open(input) : null;
  try {
    const bytes = typeof input === 'string' ? null : Buffer.from(input.buffer, input.byteOffset, input.byteLength);
    const size = bytes?.length ?? (await file?.stat())?.size ?? 0;
    async function read(start: number, length: number): Promise<Buffer> {
      ensure(start + length <= size);
      if (bytes) return bytes.subarray(start, start + length);
      const part = Buffer.alloc(length);
      ensure((await file?.read(part, 0, length, start))?.bytesRead === length);
      return part;
    }
    const entries = await readEntries({ size, read }).catch((error: unknown) => {
      throw error instanceof RangeError ? new BadZip() : error;
    });
    return await use(entries, size);
  } finally {
    await file?.close();
  }
}

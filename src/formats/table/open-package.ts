import { crc32, inflateRawSync } from 'node:zlib';
import { UnreadableFile } from '../file-problems.ts';
import { importLimits } from '../reading.ts';

/** The parts of a ZIP by their lower-case path. Each is inflated when it is asked for. */
export type Package = ReadonlyMap<string, () => Buffer>;

const otherPackages: [string, RegExp][] = [
  ['DOCX', /^word\//],
  ['PPTX', /^ppt\//],
  ['OpenDocument, ODS', /^content\.xml$/],
  ['Numbers', /\.iwa$/],
  ['XLSB', /^xl\/workbook\.bin$/],
];

export function formatOfPackage(parts: Package): string {
  return otherPackages.find(([, path]) => [...parts.keys()].some((name) => path.test(name)))?.[0] ?? 'ZIP';
}

/** Sizes are checked as declared, before anything is inflated, and no part may then grow past its own. */
export function openPackage(bytes: Uint8Array): Package {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const entries = orDamaged(() => listEntries(zip));
  if (entries.reduce((total, entry) => total + entry.size, 0) > importLimits.unpackedBytes) {
    throw new UnreadableFile('UNPACKED_TOO_LARGE', { megabytes: importLimits.unpackedBytes / 1024 ** 2 });
  }
  return new Map(entries.map((entry) => [entry.path, () => inflate(zip, entry)]));
}

interface Entry {
  path: string;
  isLocked: boolean;
  isStored: boolean;
  checksum: number;
  size: number;
  packedSize: number;
  offset: number;
}

const seeZip64 = 0xffff_ffff;

function listEntries(zip: Buffer): Entry[] {
  const end = zip.lastIndexOf('PK\x05\x06', undefined, 'latin1');
  let at = zip.readUInt32LE(end < 0 ? zip.length : end + 16);
  if (at === seeZip64) at = Number(zip.readBigUInt64LE(zip.lastIndexOf('PK\x06\x06', end, 'latin1') + 48));
  const entries: Entry[] = [];
  while (zip.readUInt32LE(at) === 0x02014b50) {
    const extra = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = extra + zip.readUInt16LE(at + 30);
    let wide = extra;
    while (wide < extraEnd && zip.readUInt16LE(wide) !== 1) wide += 4 + zip.readUInt16LE(wide + 2);
    // Streaming writers put each number in the ZIP64 field, in this order, however small it is.
    const numberAt = (position: number): number => {
      if (zip.readUInt32LE(position) !== seeZip64) return zip.readUInt32LE(position);
      wide += 8;
      return Number(zip.readBigUInt64LE(wide - 4));
    };
    entries.push({
      path: zip
        .toString('utf8', at + 46, extra)
        .replaceAll('\\', '/')
        .replace(/^\//, '')
        .toLowerCase(),
      isLocked: (zip.readUInt16LE(at + 8) & 1) === 1,
      isStored: zip.readUInt16LE(at + 10) === 0,
      checksum: zip.readUInt32LE(at + 16),
      size: numberAt(at + 24),
      packedSize: numberAt(at + 20),
      offset: numberAt(at + 42),
    });
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
  return entries;
}

function inflate(zip: Buffer, { isLocked, isStored, checksum, size, packedSize, offset }: Entry): Buffer {
  if (isLocked) throw new UnreadableFile('LOCKED_FILE');
  return orDamaged(() => {
    const start = offset + 30 + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28);
    const packed = zip.subarray(start, start + packedSize);
    const part = isStored ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
    if (crc32(part) !== checksum) throw new RangeError('The part does not match its checksum');
    return part;
  });
}

function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new UnreadableFile('DAMAGED_FILE');
  }
}

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';

const load = createRequire(import.meta.url);

export interface Typeface {
  name: string;
  bytes: Buffer;
  has(codePoint: number): boolean;
}

interface Fontkit {
  create(bytes: Buffer): { hasGlyphForCodePoint(codePoint: number): boolean };
}

/** fontkit reads WOFF, but inflates a whole table again for every glyph. */
function unpackWoff(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const directory = Buffer.alloc(12 + 16 * count);
  woff.copy(directory, 0, 4, 8);
  directory.writeUInt16BE(count, 4);
  let offset = directory.length;
  const tables = Array.from({ length: count }, (_, at) => {
    const entry = woff.subarray(44 + 20 * at);
    const [from, stored, size] = [entry.readUInt32BE(4), entry.readUInt32BE(8), entry.readUInt32BE(12)];
    const packed = woff.subarray(from, from + stored);
    const table = Buffer.concat([stored < size ? inflateSync(packed) : packed], Math.ceil(size / 4) * 4);
    entry.copy(directory, 12 + 16 * at, 0, 4);
    directory.writeUInt32BE(offset, 20 + 16 * at);
    directory.writeUInt32BE(size, 24 + 16 * at);
    offset += table.length;
    return table;
  });
  return Buffer.concat([directory, ...tables]);
}

const paths = {
  regular: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf',
  bold: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf',
  fallback: '@fontsource/unifontex/files/unifontex-latin-400-normal.woff',
};
const opened = new Map<string, Typeface>();

/** Each is read when a text first needs it. */
export function typeface(name: keyof typeof paths): Typeface {
  let face = opened.get(name);
  if (!face) {
    const file = readFileSync(load.resolve(paths[name]));
    const bytes = paths[name].endsWith('.woff') ? unpackWoff(file) : file;
    const font = (load('fontkit') as Fontkit).create(bytes);
    face = { name: `any-script-${name}`, bytes, has: (codePoint) => font.hasGlyphForCodePoint(codePoint) };
    opened.set(name, face);
  }
  return face;
}

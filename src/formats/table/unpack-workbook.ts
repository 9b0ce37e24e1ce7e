import { type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { UnreadableFile } from '../file-problems.ts';
import { importLimits } from '../reading.ts';

const otherPackages: [string, RegExp][] = [
  ['DOCX', /^word\//],
  ['PPTX', /^ppt\//],
  ['OpenDocument, ODS', /^content\.xml$/],
  ['Numbers', /\.iwa$/],
];
const holdsCells = (entry: UnzipFileInfo): boolean => /\.(xml|rels|bin)$/i.test(entry.name);

/**
 * The workbook without compression or pictures. The parser inflates without bound, so it is only ever given
 * parts that were inflated here, each into a buffer of the size that was declared and checked.
 */
export function unpackWorkbook(zip: Uint8Array): Uint8Array {
  const entries: UnzipFileInfo[] = [];
  unzip(zip, (entry) => {
    entries.push(entry);
    return false;
  });
  if (!entries.some((entry) => /(^|[/\\])workbook\d*\.(xml|bin)$/i.test(entry.name))) {
    const known = otherPackages.find(([, part]) => entries.some((entry) => part.test(entry.name)));
    throw new UnreadableFile('UNSUPPORTED_FORMAT', { format: known?.[0] ?? 'ZIP' });
  }
  if (entries.reduce((total, entry) => total + entry.originalSize, 0) > importLimits.unpackedBytes) {
    throw new UnreadableFile('UNPACKED_TOO_LARGE', { megabytes: importLimits.unpackedBytes / 1024 ** 2 });
  }
  const parts = unzip(zip, holdsCells);
  for (const [name, part] of Object.entries(parts)) {
    // The parser forgives a sheet that stops half way, and would lose the other half in silence.
    const isSheet = /worksheets[/\\][^/\\]+\.xml$/i.test(name);
    const ending = Buffer.from(part.subarray(-256)).toString('latin1').replaceAll('\0', '');
    if (isSheet && !/worksheet\s*>|<(\w+:)?worksheet[^>]*\/>/.test(ending)) throw new UnreadableFile('DAMAGED_FILE');
  }
  return zipSync(parts, { level: 0 });
}

function unzip(zip: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter });
  } catch {
    throw new UnreadableFile('DAMAGED_FILE');
  }
}

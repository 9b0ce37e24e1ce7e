export type FileType = { is: 'pdf' | 'zip' | 'xls' | 'image' | 'text' } | { is: 'other'; format: string };

// Matched against the first bytes read as Latin-1, where each character is one byte.
const signatures: [FileType, ...string[]][] = [
  [{ is: 'zip' }, 'PK\x03\x04', 'PK\x05\x06'],
  [{ is: 'xls' }, '\xd0\xcf\x11\xe0', '\x09\x00\x04\x00', '\x09\x02\x06\x00', '\x09\x04\x06\x00', '\x09\x08'],
  [{ is: 'image' }, '\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*'],
  [{ is: 'other', format: 'RAR' }, 'Rar!'],
  [{ is: 'other', format: '7z' }, '7z\xbc\xaf'],
  [{ is: 'other', format: 'gzip' }, '\x1f\x8b'],
  [{ is: 'other', format: 'RTF' }, '{\\rtf'],
];
const otherImages = /^(RIFF.{4}WEBP|.{4}ftyp(hei|mif1|avif)|BM.{4}\0{4})/s;

export function findFileType(bytes: Uint8Array): FileType {
  const start = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  const signed = signatures.find(([, ...marks]) => marks.some((mark) => start.startsWith(mark)));
  if (signed) return signed[0];
  // A PDF may have anything before its signature, within the first kilobyte.
  if (start.includes('%PDF-')) return { is: 'pdf' };
  return { is: otherImages.test(start) ? 'image' : 'text' };
}

import { CFB } from '@e965/xlsx';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { ana, aSheet, aWorkbook, bruno, digits, problemsOf, readLines } from '../../test/spreadsheets.ts';
import { readFile } from './read-file.ts';
import { importLimits } from './reading.ts';

const rows = [
  ['Nome', 'CPF', 'Salário', 'Admissão'],
  ['João Conceição', ana, '1.234,35', '25/10/1987'],
  ['Inês Araújo Gonçalves', bruno, '980,00', '01/02/2024'],
];
const expected = [
  { name: 'João Conceição', cpf: digits(ana), salary: 123435, admissionDate: '1987-10-25' },
  { name: 'Inês Araújo Gonçalves', cpf: digits(bruno), salary: 98000, admissionDate: '2024-02-01' },
];
const delimited = (separator: string, lineBreak = '\r\n'): string =>
  rows.map((row) => row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator)).join(lineBreak);
const html = `<h1>Ativos</h1><table>${rows.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('')}</table>`;
const workbook = aWorkbook({ Ativos: aSheet(rows) });

function withSheetXml(change: (xml: string) => string): Uint8Array {
  const parts = unzipSync(workbook);
  const path = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path] ?? new Uint8Array()))) });
}

describe('the same list, however it was saved', () => {
  test.each<[string, Uint8Array]>([
    ['UTF-8', Buffer.from(delimited(';'))],
    ['UTF-8 with its mark', Buffer.from(`\ufeff${delimited(';')}`)],
    ['decomposed accents', Buffer.from(delimited(';').normalize('NFD'))],
    ['Windows-1252', iconv.encode(delimited(';'), 'windows-1252')],
    ['MS-DOS', iconv.encode(delimited(';'), 'cp850')],
    ['Macintosh', iconv.encode(delimited(';', '\r'), 'macintosh')],
    ['UTF-16 with its mark', iconv.encode(delimited('\t'), 'utf-16le', { addBOM: true })],
    ['UTF-16 without it', iconv.encode(delimited('\t'), 'utf-16le')],
    ['big-endian UTF-16', iconv.encode(delimited(';'), 'utf-16be')],
    ['commas', Buffer.from(delimited(',', '\n'))],
    ['bars', Buffer.from(delimited('|'))],
    ['a declared separator', Buffer.from(`sep=~\r\n${delimited('~')}`)],
    ['a title with commas', Buffer.from(`Alfa, Beta, Gama e Cia\n\n${delimited(';')}\n\x1a`)],
    ['spaces around quotes', Buffer.from(rows.map((row) => ` "${row.join('" ; "')}" `).join('\n'))],
    ['each line quoted whole', Buffer.from(`"${delimited(',').replaceAll('"', '""').replaceAll('\r\n', '"\r\n"')}"`)],
    ['XLSX', workbook],
    ['XLSX with prefixed tags', withSheetXml((xml) => xml.replace(/<(\/?)(?=\w)/g, '<$1x:'))],
    ['XLSX without cell references', withSheetXml((xml) => xml.replace(/ r="\w+"/g, ''))],
    ['XLS', aWorkbook({ Ativos: aSheet(rows) }, 'biff8')],
    ['XML saved as XLS', aWorkbook({ Ativos: aSheet(rows) }, 'xlml')],
    ['HTML saved as XLS', iconv.encode(html, 'windows-1252')],
  ])('%s', async (_, bytes) => {
    expect(await readFile(bytes)).toMatchObject({ kind: 'workers', records: expected, problems: [] });
  });
});

function container(stream: string): Buffer {
  const file = CFB.utils.cfb_new();
  CFB.utils.cfb_add(file, stream, Buffer.alloc(64, 7));
  return CFB.write(file, { type: 'buffer' });
}

function declaringSize(size: number): Buffer {
  const zip = Buffer.from(zipSync(unzipSync(workbook)));
  zip.writeUInt32LE(size, zip.lastIndexOf('xl/worksheets/sheet1.xml') - 46 + 24);
  return zip;
}

describe('a file that gives nothing names its cause', () => {
  test.each<[string, string, Uint8Array]>([
    ['no bytes', 'EMPTY_FILE', Buffer.alloc(0)],
    ['only blanks', 'EMPTY_FILE', Buffer.from('\ufeff \r\n;;;\r\n')],
    ['a blank workbook', 'EMPTY_FILE', aWorkbook({ Plan1: aSheet([]) })],
    ['too many bytes', 'FILE_TOO_LARGE', new Uint8Array(importLimits.bytes + 1)],
    ['too many rows', 'TOO_MANY_ROWS', Buffer.from('a\n'.repeat(importLimits.rows + 1))],
    ['too large unpacked', 'UNPACKED_TOO_LARGE', declaringSize(importLimits.unpackedBytes + 1)],
    ['larger unpacked than it declares', 'DAMAGED_FILE', declaringSize(100)],
    ['a cut XLSX', 'DAMAGED_FILE', workbook.subarray(0, workbook.length / 2)],
    ['a cut sheet', 'DAMAGED_FILE', withSheetXml((xml) => xml.slice(0, xml.lastIndexOf('<row')))],
    ['a cut XLS', 'DAMAGED_FILE', aWorkbook({ Ativos: aSheet(rows) }, 'biff8').subarray(0, 1500)],
    ['a cut HTML table', 'DAMAGED_FILE', Buffer.from(html.slice(0, -30))],
    ['an open quote', 'UNCLOSED_QUOTE', Buffer.from('Nome;CPF\n"Ana;1')],
    ['two stray quotes', 'UNCLOSED_QUOTE', Buffer.from('Nome;CPF;Cargo\n"Ana;1;a\nBia;2;b\nCida";3;c\n')],
    ['a locked XLSX', 'LOCKED_FILE', container('EncryptedPackage')],
    ['a photo', 'IMAGE_FILE', Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16])],
    ['a DOC', 'UNSUPPORTED_FORMAT', container('WordDocument')],
    ['a DOCX', 'UNSUPPORTED_FORMAT', zipSync({ 'word/document.xml': strToU8('<w/>') })],
    ['an ODS', 'UNSUPPORTED_FORMAT', aWorkbook({ Ativos: aSheet(rows) }, 'ods')],
    ['other XML', 'UNSUPPORTED_FORMAT', Buffer.from('<?xml version="1.0"?><nota/>')],
    ['a program', 'UNSUPPORTED_FORMAT', Buffer.from(Array.from({ length: 999 }, (_, at) => (at * 37) % 256))],
    ['prose', 'UNKNOWN_KIND', Buffer.from('Bom dia,\nsegue a folha em anexo.\n')],
  ])('%s', async (_, code, bytes) => {
    expect(await readFile(bytes)).toMatchObject({
      kind: 'unknown',
      records: [],
      problems: [{ severity: 'error', code }],
    });
  });
});

test('a header with no rows is of its kind, and only warns', async () => {
  const reading = await readLines(['Nome;CPF']);

  expect(reading).toMatchObject({ kind: 'workers', records: [] });
  expect(problemsOf(reading)).toEqual(['warning NO_DATA']);
});

test('no damage to a file makes the reader throw', async () => {
  const files = [workbook, Buffer.from(delimited(',')), Buffer.from(html), aWorkbook({ A: aSheet(rows) }, 'biff8')];
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 });

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), damage, async (file, changes) => {
      const bytes = Buffer.from(file);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      const { records, problems } = await readFile(bytes);
      expect(records.length + problems.length).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 200 },
  );
});

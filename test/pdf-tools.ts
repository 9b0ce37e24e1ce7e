import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// qpdf and poppler check our PDFs independently of the libraries that wrote them.

export const hasPdfTools = !spawnSync('qpdf', ['--version']).error && !spawnSync('pdftotext', ['-v']).error;
if (!hasPdfTools) console.warn('qpdf or pdftotext is not installed: the tests that look inside PDFs are skipped.');

function through(bytes, tool, args) {
  const folder = mkdtempSync(join(tmpdir(), 'cracha-pdf-'));
  try {
    writeFileSync(join(folder, 'in.pdf'), bytes);
    return execFileSync(tool, [...args, join(folder, 'in.pdf'), '-'], { maxBuffer: 2 ** 28 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const visibleText = (bytes) => through(bytes, 'pdftotext', ['-layout']).toString();

/** Every object of the file, decompressed, reachable or not, with hexadecimal strings spelled out and kerning removed. */
export function everythingInside(bytes) {
  const raw = through(bytes, 'qpdf', [
    '--qdf',
    '--object-streams=disable',
    '--preserve-unreferenced',
    '--warning-exit-0',
  ]).toString('latin1');
  const spelled = raw
    .replace(/>\s*-?[\d.]*\s*</g, '')
    .replace(/<((?:[\da-f]{2})+)>/gi, (_, hex) => Buffer.from(hex, 'hex').toString('latin1'));
  return raw + spelled;
}

/** What qpdf has to complain of in a file's structure. */
export function faultsIn(bytes) {
  try {
    through(bytes, 'qpdf', ['--decode-level=all']);
    return '';
  } catch (error) {
    return String(error.stderr);
  }
}

export const hasSealTools =
  hasPdfTools && !spawnSync('pdfsig', ['-v']).error && !spawnSync('openssl', ['version']).error;
if (!hasSealTools)
  console.warn('pdfsig or openssl is not installed: the tests that check seals with them are skipped.');

/** What Poppler says of a file's signatures. It asks no one about the certificates. */
export function signaturesIn(bytes) {
  const folder = mkdtempSync(join(tmpdir(), 'cracha-pdf-'));
  try {
    writeFileSync(join(folder, 'in.pdf'), bytes);
    return spawnSync('pdfsig', ['-nocert', join(folder, 'in.pdf')]).stdout.toString();
  } finally {
    rmSync(folder, { recursive: true });
  }
}

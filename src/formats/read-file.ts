import { text } from '../rules/language.ts';
import { isAfd } from './afd/recognise.ts';
import { isBankFile } from './cnab/recognise.ts';
import type { EsocialReading } from './esocial/read.ts';
import { UnreadableFile } from './file-problems.ts';
import { findFileType } from './file-type.ts';
import { findIndexHeader, isSgsJson } from './index-values/header.ts';
import { importLimits, type Reading, type ReadOptions, unreadable } from './reading.ts';
import type { Sheet } from './table/sheet.ts';

export type AnyReading = Reading | EsocialReading;

/** Reads any file that can be imported. Its type is found from its content; a bad file gives problems, not a throw. */
export async function readFile(bytes: Uint8Array, options: ReadOptions = {}): Promise<AnyReading> {
  try {
    return await readByType(bytes, options);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    if (error.problem.code !== 'ESOCIAL_FILE' || options.leavesEsocial) return unreadable(error.problem);
    return (await import('./esocial/read.ts')).readEsocial(bytes, options);
  }
}

export function refuseOversized(byteCount: number): void {
  if (byteCount > importLimits.bytes) {
    throw new UnreadableFile('FILE_TOO_LARGE', { megabytes: importLimits.bytes / 1024 ** 2 });
  }
}

// Every reader is imported when it is needed, so that a CSV never waits for the PDF engine to load.
async function readByType(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  refuseOversized(bytes.length);
  const type = findFileType(bytes);
  if (options.kind === 'bank-return' && type.is !== 'text') throw new UnreadableFile('NOT_A_BANK_FILE');
  if (type.is === 'image') throw new UnreadableFile('IMAGE_FILE');
  if (type.is === 'other') throw new UnreadableFile('UNSUPPORTED_FORMAT', { format: type.format });
  if (type.is === 'pdf') return readPdf(bytes, options);
  if (type.is !== 'text') return readTables(await openWorkbook(bytes, type.is), options);
  const content = await decode(bytes);
  if (options.kind === 'bank-return' || isBankFile(content)) return readBankFile(content, options);
  if (!isAfd(content)) return readTables(await openText(content, options), options);
  if (options.kind && options.kind !== 'punches') throw new UnreadableFile('CLOCK_FILE');
  return (await import('./afd/read.ts')).readAfd(content, options);
}

async function readBankFile(content: string, { kind = 'bank-return' }: ReadOptions): Promise<Reading> {
  if (kind !== 'bank-return') throw new UnreadableFile('BANK_FILE');
  if (!isBankFile(content)) throw new UnreadableFile('NOT_A_BANK_FILE');
  return (await import('./cnab/read-return.ts')).readBankReturn(content);
}

async function readTables(sheets: Sheet[], { kind, ...options }: ReadOptions): Promise<Reading> {
  if (kind === 'mirrors') throw new UnreadableFile('MIRRORS_NOT_IN_PDF');
  if (kind === 'bank-return') throw new UnreadableFile('NOT_A_BANK_FILE');
  const reading = (await import('./read-sheets.ts')).readSheets(sheets, { ...options, kind });
  if (!kind && reading.records.length === 0 && sheets.some(findIndexHeader)) throw new UnreadableFile('INDEX_FILE');
  return reading;
}

async function readPdf(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  if (options.kind === 'workers') throw new UnreadableFile('WRONG_KIND');
  if (options.kind === 'vacation-balances') throw new UnreadableFile('BALANCES_IN_PDF');
  if (options.kind === 'punches' || options.kind === 'bank-balances') throw new UnreadableFile('TIME_IN_PDF');
  let { kind } = options;
  if (kind !== 'income-reports' && kind !== 'mirrors') {
    const reading = await (await import('./payslip-pdf/read.ts')).readPayslipPdf(bytes, options);
    const cause = reading.problems[0]?.code;
    if (kind || (cause !== 'PDF_INCOME_REPORT' && cause !== 'PDF_MIRRORS')) return reading;
    kind = cause === 'PDF_MIRRORS' ? 'mirrors' : 'income-reports';
  }
  if (kind === 'mirrors') return (await import('./mirror-pdf/read.ts')).readMirrorPdf(bytes, options);
  return (await import('./income-report-pdf/read.ts')).readIncomeReportPdf(bytes, options);
}

async function openWorkbook(bytes: Uint8Array, type: 'zip' | 'xls'): Promise<Sheet[]> {
  if (type === 'xls') return (await import('./table/read-xls.ts')).readXls(bytes);
  try {
    return (await import('./table/read-xlsx.ts')).readXlsx(bytes);
  } catch (error) {
    if (!(error instanceof UnreadableFile) || error.problem.code !== 'UNSUPPORTED_FORMAT') throw error;
    const { holdsEsocial } = await import('./esocial/sources.ts');
    throw holdsEsocial(bytes) ? new UnreadableFile('ESOCIAL_FILE') : error;
  }
}

async function decode(bytes: Uint8Array): Promise<string> {
  const { decodeText } = await import('./table/decode-text.ts');
  const content = decodeText(bytes);
  if (content === null)
    throw new UnreadableFile('UNSUPPORTED_FORMAT', { format: text('binário', 'binary', 'binario') });
  if (!/\S/.test(content)) throw new UnreadableFile('EMPTY_FILE');
  return content;
}

async function openText(content: string, options: ReadOptions): Promise<Sheet[]> {
  if (/^01\|[12]\|\w{11,14}\|/.test(content)) throw new UnreadableFile('TREATED_CLOCK_FILE');
  if (isSgsJson(content)) throw new UnreadableFile('INDEX_FILE');
  if (/^\s*(\{\s*"|\[\s*[{[])/.test(content)) throw new UnreadableFile('UNSUPPORTED_FORMAT', { format: 'JSON' });
  if (/^\s*<[a-z?!]/i.test(content)) {
    if ((await import('./esocial/sources.ts')).isEsocial(content)) throw new UnreadableFile('ESOCIAL_FILE');
    const { readMarkup } = await import('./table/read-xls.ts');
    return readMarkup(content);
  }
  const [{ readCsv }, { headerMeanings }] = await Promise.all([
    import('./table/read-csv.ts'),
    import('./table-kind.ts'),
  ]);
  return [readCsv(content, headerMeanings(options))];
}

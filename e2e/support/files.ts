import { read, utils } from '@e965/xlsx';
import { aSheet, aWorkbook } from '../../test/spreadsheets.ts';
import { workersCsv } from '../../test/workers.ts';

export function workersXlsx(company, workers) {
  const rows = workersCsv(company, workers)
    .split('\r\n')
    .map((line) => line.split(';'));
  return aWorkbook({ Pessoal: aSheet([['Relação de empregados'], [], ...rows]) });
}

/** Each row of a spreadsheet's first sheet, as one line of text. */
export function linesOf(bytes) {
  const [sheet] = Object.values(read(bytes, { raw: true }).Sheets);
  return utils.sheet_to_json(sheet, { header: 1, raw: false }).map((cells) => cells.join(' | '));
}

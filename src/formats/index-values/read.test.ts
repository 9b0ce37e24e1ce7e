import { expect, test } from 'vitest';
import { readFile } from '../read-file.ts';
import { readIndexFile } from './read.ts';

const bytes = (lines) => Buffer.from(`${lines.join('\r\n')}\r\n`);
const read = (...lines) => readIndexFile(bytes(lines));
const valuesOf = ({ records }) => records.map(({ month, percent }) => `${month} ${percent}`);
const faultsOf = ({ problems }) => problems.map(({ severity, code, row }) => `${severity} ${code} ${row}`);

test.each([
  ["the API's CSV", ['"data";"valor"', '"01/07/2024";"0,38"', '"01/08/2024";"-0,02"']],
  ["the API's JSON", ['[{"data":"01/07/2024","valor":"0.38"},{"data":"01/08/2024","valor":"-0.02"}]']],
  ["the site's CSV", ['Data;433 - IPCA - Var. % mensal', '07/2024;0,38', '08/2024;-0,02', 'Fonte;IBGE']],
  ['a titled sheet', ['Reajustes', '', 'Mês;Variação;Acumulado', 'jul/24;0,38%;4,5', 'agosto de 2024;(0,02);4,2']],
  ['years apart', ['Ano,Mês,%', '2024,7,0.38', '2024,ago,-0.02']],
  ['dates with the month first', ['date,value', '7/1/2024,0.38', '8/1/2024,-0.02']],
])('%s is read, and an ordinary import says where it goes', async (_name, lines) => {
  expect(valuesOf(await read(...lines))).toEqual(['2024-07 0.38', '2024-08 -0.02']);
  expect((await readFile(bytes(lines))).problems).toMatchObject([{ code: 'INDEX_FILE' }]);
});

test('each bad row is named, and a blank is never zero', async () => {
  const reading = await read(
    'data;valor',
    '01/01/2024;0,42',
    '01/01/2024;0,420',
    '01/01/2024;0,43',
    '01/02/2024;',
    '15/03/2024;0,16',
    '01/04/2024;6895,24',
    '01/05/2024;0;46',
  );

  expect(valuesOf(reading)).toEqual(['2024-01 0.42']);
  expect(faultsOf(reading)).toEqual([
    'warning DUPLICATE_ROW 3',
    'error CONFLICTING_MONTH 4',
    'warning MONTH_WITHOUT_VALUE 5',
    'error INVALID_PERIOD 6',
    'error INVALID_PERCENT 7',
    'error TOO_MANY_CELLS 8',
  ]);
});

test.each([
  ['ACCUMULATED_INDEX', ['Data;13522 - IPCA - em 12 meses', '12/2024;4,83']],
  ['SEVERAL_INDEXES', ['Mês;IPCA;INPC', '12/2024;0,52;0,48']],
  ['NOT_INDEX_VALUES', ['Nome;Data;Valor', 'Ana;01/12/2024;10']],
  ['DAMAGED_FILE', ['[{"data":"01/07/2024","val']],
])('%s gives no value', async (code, lines) => {
  expect(await read(...lines)).toMatchObject({ records: [], problems: [{ code }] });
});

test('a header may name its index', async () => {
  expect((await read('Mês;IPCA-15', '12/2024;0,34')).named).toEqual(['ipca-e']);
  expect((await read('Mês;IPCA-E (%)', '12/2024;0,34')).named).toEqual(['ipca-e']);
  expect((await read('Data;189 - Índice geral de preços do mercado', '12/2024;0,94')).named).toEqual(['igp-m']);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anOrder, aReturnFor, aTitle, febrabanPayer, itauPayer, linesOf, readReturn } from '../../../test/cnab.ts';
import { readFile } from '../read-file.ts';
import { explainCodes, stateOfCodes } from './codes.ts';
import { collectionRecords, paymentRecords } from './layouts.ts';
import { splitIntoFiles } from './orders.ts';
import { outweighs, paymentOutcomes } from './states.ts';
import { writeCollectionRemittance } from './write-collection.ts';
import { writePaymentRemittance } from './write-payments.ts';

const at = new Date('2027-01-04T09:30:00-03:00');
const payers = { 'itau-sispag': itauPayer, febraban: febrabanPayer };
const write = (orders, layout = 'itau-sispag', payer = {}) =>
  writePaymentRemittance({ ...payers[layout], ...payer }, layout, 7, at, orders);
const pix = { method: 'pix', keyType: 'email', key: 'maria@example.com' };

function everyMethod(layout, fields) {
  const inside = { ...anOrder('').account, bank: payers[layout].bank };
  return [
    { account: inside },
    { account: inside, savings: true },
    { method: 'salary-card', account: inside },
    { method: 'ted', account: { ...inside, bank: '001' } },
    {
      method: 'boleto',
      purpose: 'supplier',
      barcode: '34193168700001499901090000000320057123457000',
      dueDate: '2027-01-10',
    },
    pix,
  ].map((order, index) => anOrder(`PAG${index}`, { ...order, ...fields }));
}
const filesOf = (layout, fields, payer) =>
  splitIntoFiles(layout, everyMethod(layout, fields)).map((orders) => write(orders, layout, payer));

test('no two fields of a record overlap', () => {
  const layouts = [...Object.values(paymentRecords), collectionRecords].flatMap(Object.values).filter(Boolean);
  for (const layout of layouts) {
    const fields = Object.values(layout).sort((one, other) => one.from - other.from);
    expect(fields.filter(({ to }, index) => to >= (fields[index + 1]?.from ?? 241))).toEqual([]);
  }
});

test('a salary inside Itaú', () => {
  expect(linesOf(write([anOrder('PAG0000001')]))[2].trimEnd()).toBe(
    '3410001300001A00000034100057 000000072192 0MARIA DE TESTE                PAG0000001          07012027REA000000000000000000000000325075                    00000000000000000000000HP01                00000000052998224725            0',
  );
});

test.each([
  ['itau-sispag', [['3001', '3005', '3060', '9841', '2030'], ['9845']], '1A 1A 1A 1A 1J 1J 1A 1B'],
  ['febraban', [['3001', '3005', '3004', '9841', '2031', '9845']], '1A 2B 1A 2B 1A 2B 1A 2B 1J 2J 1A 2B'],
])('%s has a batch for each type and form', (layout, batches, details) => {
  const files = filesOf(layout).map(linesOf);
  const ofType = (lines, type, from, to) =>
    lines.filter((line) => line[7] === type).map((line) => line.slice(from, to));

  expect(files.map((lines) => ofType(lines, '1', 9, 13))).toEqual(batches);
  expect(ofType(files.flat(), '3', 12, 14).join(' ')).toBe(details);
});

test('every record is 240 bytes for any name and address, and the amount stays in its columns', () => {
  const words = fc.oneof(fc.string({ unit: 'binary', maxLength: 70 }), fc.string({ unit: 'grapheme', maxLength: 70 }));
  const property = fc.property(words, words, fc.integer({ min: 1, max: 9_999_999_999 }), (name, street, amount) => {
    const payer = { holderName: name, street, streetNumber: street, city: street };
    const files = [
      ...Object.keys(payers).flatMap((layout) =>
        filesOf(layout, { amount, payee: { name, taxId: '12ABC34501DE35' } }, payer),
      ),
      writeCollectionRemittance({ ...itauPayer, ...payer }, at, [
        aTitle('B1', { amount, payer: { ...aTitle('').payer, name, street } }),
      ]),
    ];
    for (const file of files) {
      expect(file.toString('latin1')).toMatch(/^([ -~]{240}\r\n)+$/);
      const { records, problems } = readReturn(aReturnFor(file));
      expect(problems).toEqual([]);
      expect(new Set(records.map((record) => `${record.state} ${record.amount}`))).toEqual(new Set([`paid ${amount}`]));
    }
  });
  const examples = [
    ['José D’Ávila Conceição', 'n°60', 1],
    ['ß'.repeat(60), 'ﬃ\r\n', 2],
  ];
  fc.assert(property, { seed: 20, numRuns: 60, examples });
});

test('what a bank could misread is never written', () => {
  expect(() => write([anOrder('A'), anOrder('B', pix)])).toThrow('one file');
  expect(() => write([anOrder('A'), anOrder('A')])).toThrow('repeated');
  expect(() => write([anOrder('A'.repeat(21))])).toThrow('positions 74 to 93');
  expect(() => write([anOrder('A', { amount: 0 })])).toThrow('pays nothing');
  expect(() => write([anOrder('A')], 'febraban')).toThrow('cannot reach');
});

test.each([
  ['341', '00', 'paid'],
  ['341', 'BD CI', 'scheduled'],
  ['341', 'RJ IK', 'denied'],
  ['341', '00 DV', 'returned'],
  ['341', 'AN', 'denied'],
  ['341', 'AN Q9', 'unknown'],
  ['341', 'AE', 'scheduled'],
  ['237', 'AE', 'denied'],
  ['237', 'ZA', 'unknown'],
])('at bank %s, %s is %s', (bank, codes, state) => {
  expect(stateOfCodes(bank, codes.split(' '))).toBe(state);
});

test('codes say what to do once, and never to send again what is on its way', () => {
  const explain = (...codes) =>
    explainCodes('341', codes)
      .map((sentence) => sentence['en-US'])
      .join(' ');

  expect(explain('RJ', 'AM', 'AN').match(/send it again/g)).toHaveLength(1);
  expect(explain('BD', 'CD')).not.toMatch(/again/);
  expect(explain('Q9')).toMatch(/does not know code Q9/);
});

test('answers end in the same state in any order', () => {
  const endOf = (states) => states.reduce((standing, said) => (outweighs(said, standing) ? said : standing), null);
  const answers = fc.array(fc.constantFrom(...paymentOutcomes));
  fc.assert(
    fc.property(answers, (states) => endOf(states) === endOf([...states.toReversed(), ...states])),
    { seed: 8 },
  );
  expect([endOf(['paid', 'scheduled']), endOf(['returned', 'paid'])]).toEqual(['paid', 'returned']);
  expect([endOf(['scheduled', 'faulted']), endOf(['scheduled', 'denied'])]).toEqual(['scheduled', 'denied']);
});

test("a boleto's return tells registration, refusal, payment and write-off", () => {
  const file = writeCollectionRemittance(
    itauPayer,
    at,
    ['B1', 'B2', 'B3', 'B4'].map((reference) => aTitle(reference)),
  );
  const outcomes = { B1: '02', B2: '0314', B3: { codes: '06', fee: 350, paidAmount: 100_000 }, B4: '09' };

  expect(readReturn(aReturnFor(file, outcomes)).records).toMatchObject([
    {
      reference: 'B1',
      state: 'registered',
      bankNumber: '00000003',
      agency: '0057',
      account: '12345',
      paidAmount: null,
    },
    { state: 'denied', codes: ['03', '14'] },
    { state: 'paid', amount: 149_990, paidAmount: 100_000, netAmount: 99_650, fee: 350 },
    { state: 'denied', codes: ['09'] },
  ]);
});

test('only a FEBRABAN bank reports a reversal', () => {
  const file = write([anOrder('A', { method: 'ted' })], 'febraban');
  expect(readReturn(aReturnFor(file, { A: { codes: '00', reversal: true } })).records[0].state).toBe('reversed');
});

describe('a return file', () => {
  const remittance = write([anOrder('A'), anOrder('B')]);
  const lines = linesOf(aReturnFor(remittance, { B: 'BD' }));
  const read = (texts, end = '\r\n', encoding = 'latin1') => readFile(Buffer.from(texts.join(end), encoding));
  const put = (number, from, text) =>
    lines.with(
      number - 1,
      lines[number - 1].slice(0, from - 1) + text + lines[number - 1].slice(from - 1 + text.length),
    );
  const statesIn = async (texts) => (await read(texts)).records.map(({ state }) => state);

  test.each([
    ['with LF', lines, '\n'],
    ['without line breaks', lines, ''],
    ['with its blanks cut', lines.map((line) => line.trimEnd())],
    ['with blanks to spare, and Ctrl-Z', [...lines.map((line) => `${line}  `), '\x1a']],
    ['with an accent in Latin-1', put(3, 45, 'Á')],
    ['saved again as UTF-8', put(3, 45, 'Á'), '\n', 'utf8'],
  ])('is read %s', async (_name, texts, end, encoding) => {
    expect(await read(texts, end, encoding)).toMatchObject({
      kind: 'bank-return',
      problems: [],
      records: [
        { reference: 'A', state: 'paid', authentication: '41' },
        { state: 'scheduled', paidAmount: null },
      ],
    });
  });

  test.each([
    ['REMITTANCE_FILE', 1, 0, linesOf(remittance)],
    ['CNAB_400', 1, 0, ['02RETORNO01COBRANCA'.padEnd(400, '0')]],
    ['NO_FILE_HEADER', 1, 0, lines.slice(1)],
    ['TRUNCATED_FILE', 5, 1, [...lines.slice(0, 4), lines[4].slice(0, 130)]],
    ['TRUNCATED_FILE', 6, 2, lines.slice(0, -1)],
    ['WRONG_TOTAL', 6, 2, put(6, 41, '9')],
    ['WRONG_LINE_COUNT', 7, 2, put(7, 29, '9')],
    ['WRONG_BATCH_COUNT', 7, 2, put(7, 23, '9')],
    ['LINE_LENGTH', 3, 1, lines.with(2, lines[2].replace('MARIA', 'MARIAA'))],
    ['LINE_LENGTH', 3, 1, lines.with(2, lines[2].replace('MARIA', 'MARA'))],
    ['LINE_LENGTH', 3, 1, lines.with(2, `${lines[2].slice(0, 200)} ${lines[2].slice(200)}`)],
    ['LINE_LENGTH', 3, 1, lines.with(2, lines[2].slice(0, 140))],
    ['LINE_LENGTH', 5, 1, lines.with(4, `${lines[4]}X`)],
    ['UNREADABLE_FIELD', 3, 1, put(3, 130, 'O')],
  ])('gives %s on line %i, and %i records', async (code, line, count, texts) => {
    const { problems, records } = await read(texts);

    expect(problems).toMatchObject([{ severity: 'error', code, line }]);
    expect(records).toHaveLength(count);
  });

  test("a batch's refusal denies its payments, but its 00 pays none that has its own code", async () => {
    expect(await statesIn(put(6, 231, 'TA'))).toEqual(['paid', 'denied']);
    expect(await statesIn(put(2, 231, '00'))).toEqual(['paid', 'scheduled']);
  });

  test('a refused deletion leaves the payment standing', async () => {
    const deletion = (codes) => lines.with(4, put(5, 15, '999')[4].replace(/BD {2}( +)$/, `${codes.padEnd(4)}$1`));
    expect([(await statesIn(deletion('RJBC')))[1], (await statesIn(deletion('CE')))[1]]).toEqual(['unknown', 'denied']);
  });
});

import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { itauPayer, linesOf, ordersIn } from '../../../test/cnab.ts';
import { dueFactor, makeItauBoleto, ourNumberDigit, readBoleto } from '../../rules/banking/boleto.ts';
import { makePixCode, readPixCode } from '../../rules/banking/pix.ts';
import { sum } from '../../rules/money.ts';
import { readFile } from '../read-file.ts';
import { stateOfCodes } from './codes.ts';
import { writePaymentRemittance } from './write-payments.ts';

const shared = new URL('../../../../shared/', import.meta.url);
const isAbsent = !existsSync(new URL('samples/public/bank/', shared));
if (isAbsent) console.warn("The banks' files are not compared: there is no ../shared beside this checkout.");

const bytesOf = (name) => readFileSync(new URL(`samples/public/bank/${name}`, shared));
const vectors = () => JSON.parse(readFileSync(new URL('reference/vectors/money.json', shared), 'utf8'));

describe.skipIf(isAbsent)('the reference vectors', () => {
  test('of boletos and Pix', () => {
    const { boletoItau, dueFactor: factors, pixStatic, pixDynamicReadOnly } = vectors();
    for (const vector of boletoItau) {
      expect(makeItauBoleto(vector)).toEqual({ barcode: vector.barcode, typedLine: vector.digitableLine });
      expect(ourNumberDigit(vector)).toBe(vector.ourNumberDigit);
    }
    for (const { date, factor } of factors) expect(dueFactor(date)).toBe(factor);
    for (const vector of pixStatic) expect(makePixCode(vector)).toBe(vector.payload);
    expect(readPixCode(pixDynamicReadOnly[0].payload)).toMatchObject({
      key: null,
      url: expect.stringMatching(/^pix\.example/),
    });
  });

  test('of SISPAG', () => {
    for (const { generatedAt, paymentDate: date, payments, lines } of vectors().sispagRemittance) {
      const orders = payments.map(({ name, cpf, reference, amount, pixKey, digit, ...account }) => ({
        ...{ reference, amount, date, purpose: 'salary', payee: { name, taxId: cpf } },
        ...(pixKey
          ? { method: 'pix', keyType: 'email', key: pixKey }
          : { method: 'account', account: { ...account, accountDigit: digit } }),
      }));
      expect(
        linesOf(writePaymentRemittance(itauPayer, 'itau-sispag', 1, new Date(`${generatedAt}-03:00`), orders)),
      ).toEqual(lines);
    }
    for (const { field, state } of vectors().sispagOccurrence)
      expect(stateOfCodes('341', field.match(/\w\w/g))).toBe(state.startsWith('unchanged') ? 'unknown' : state);
  });
});

describe.skipIf(isAbsent)("the banks' own files", () => {
  test.each([
    [
      'itau-sispag-return-scheduled.ret',
      [],
      [{ reference: '1', amount: 26_235, state: 'scheduled', bankNumber: '218943371000018' }],
    ],
    [
      'itau-sispag-return-paid.ret',
      ['WRONG_BATCH_COUNT', 'WRONG_LINE_COUNT'],
      [{ reference: 'SBX-4726511047278592', amount: 1_000_000, state: 'paid', effectiveDate: '2018-12-12' }],
    ],
    [
      'itau-collection-return-registered.ret',
      [],
      [
        { bankNumber: '00000005', amount: 20_000, state: 'registered', fee: 350 },
        { bankNumber: '90000004', amount: 10_000 },
      ],
    ],
    [
      'itau-collection-return-paid.ret',
      ['WRONG_LINE_COUNT', 'WRONG_LINE_COUNT'],
      [
        { bankNumber: '10000053', state: 'paid', paidAmount: 111 },
        { bankNumber: '10000054', paidAmount: 1000 },
      ],
    ],
    ['santander-collection-return-trimmed.ret', ['UNSUPPORTED_BANK'], []],
    ['itau-sispag-remittance-ted.rem', ['REMITTANCE_FILE'], []],
    ['itau-sispag-remittance-boleto-rejected.rem', ['REMITTANCE_FILE'], []],
    ['itau-collection-remittance.rem', ['REMITTANCE_FILE'], []],
  ])('%s', async (name, codes, records) => {
    const reading = await readFile(bytesOf(name));

    expect(reading.problems.map(({ code }) => code)).toEqual(codes);
    expect(reading.records).toMatchObject(records);
  });

  test.each([
    ['caixa-collection-return.ret', 9, { amount: 112_000, paidAmount: 101_000, fee: 1270 }],
    ['bb-collection-return.ret', 5, { paidAmount: 12_880, netAmount: 10_380, fee: 2500 }],
  ])('%s', async (name, count, totals) => {
    const { records, problems } = await readFile(bytesOf(name));

    expect(problems).toEqual([]);
    expect(records.map(({ state }) => state)).toEqual(Array(count).fill('paid'));
    for (const [field, total] of Object.entries(totals))
      expect(sum(records.map((record) => record[field]))).toBe(total);
  });

  test("other programs' remittances hold their orders where our layouts do", () => {
    const rejected = bytesOf('itau-sispag-remittance-boleto-rejected.rem');

    expect(ordersIn(bytesOf('itau-sispag-remittance-ted.rem'))).toMatchObject([
      { reference: 'SBX-4693001712435200', amount: 33_605 },
    ]);
    expect(ordersIn(bytesOf('itau-collection-remittance.rem'))).toMatchObject([
      { bankNumber: '90000000', amount: 10_000 },
      { bankNumber: '00000001', amount: 20_000 },
    ]);
    expect(ordersIn(rejected)).toMatchObject([{ amount: 224_370 }]);
    expect(readBoleto(linesOf(rejected)[2].slice(17, 61), '2026-06-17')).toEqual({ fault: 'check-digit' });
  });
});

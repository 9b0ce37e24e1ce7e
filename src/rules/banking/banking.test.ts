import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../calendar.ts';
import { readBankAccount } from './bank-account.ts';
import { dueFactor, makeItauBoleto, readBoleto } from './boleto.ts';
import { fifthWorkingDay, isBankDay, nextBankDay, previousBankDay } from './business-days.ts';
import { makePixCode, pixChecksum, readPixCode } from './pix.ts';

const title = { agency: '0057', account: '12345', wallet: '109', ourNumber: 3, dueDate: '2027-01-10', amount: 149_990 };
const line = '34191.10121 34567.880058 71234.570001 6 16670000012345';

test.each([
  ['110', 12_345_678, '2002-05-01', 12_345, line],
  ['109', 1, '2025-02-21', 10_000, '34191.09008 00000.160051 71234.570001 1 99990000010000'],
  ['109', 2, '2025-02-22', 10_000, '34191.09008 00000.240051 71234.570001 1 10000000010000'],
  ['109', 11, '2027-01-10', 149_990, '34191.09008 00001.150051 71234.570001 1 16870000149990'],
])('boleto %s/%s due on %s', (wallet, ourNumber, dueDate, amount, typedLine) => {
  expect(makeItauBoleto({ ...title, wallet, ourNumber, dueDate, amount }).typedLine).toBe(typedLine);
});

test('the due factor starts again on 22 February 2025, and is read in the cycle nearest to today', () => {
  expect(['2025-02-21', '2025-02-22', '2027-01-11', '2049-10-14'].map(dueFactor)).toEqual([9999, 1000, 1688, 1000]);
  expect(['2003-01-01', '2026-12-01'].map((today) => readBoleto(line, today).dueDate)).toEqual([
    '2002-05-01',
    '2026-12-21',
  ]);
});

test('any boleto has 47 digits, and reads back from its line and from its barcode', () => {
  const numbers = [fc.integer({ min: 1, max: 99_999_999 }), fc.integer({ min: 1, max: 9_999_999_999 }), fc.nat(12_000)];
  const property = fc.property(...numbers, (ourNumber, amount, days) => {
    const dueDate = addDays('2020-01-01', days);
    const codes = makeItauBoleto({ ...title, ourNumber, amount, dueDate });
    expect(codes.typedLine.replace(/\D/g, '')).toHaveLength(47);
    for (const typed of Object.values(codes))
      expect(readBoleto(typed, addDays(dueDate, -30))).toEqual({ ...codes, bank: '341', dueDate, amount });
  });
  fc.assert(property, { seed: 19 });
});

test.each([
  [line.slice(1), 'length'],
  [line.replace('10121', '10221'), 'field-1'],
  [line.replace('34567', '34568'), 'field-2'],
  [line.replace('71234', '71235'), 'field-3'],
  [line.replace('12345', '12346'), 'check-digit'],
  ['8'.repeat(48), 'utility-bill'],
])('%s is refused for its %s', (typed, fault) => {
  expect(readBoleto(typed, '2026-12-01')).toEqual({ fault });
});

test('a Pix code keeps the zeros of its checksum, and reads back unless damaged', () => {
  const charge = { key: '+5511987654321', name: 'PESSOA DE TESTE', city: 'CURITIBA', amount: 110 };
  const code = makePixCode(charge);

  expect(code).toBe(
    '00020126360014br.gov.bcb.pix0114+551198765432152040000530398654041.105802BR5915PESSOA DE TESTE6008CURITIBA62070503***63040097',
  );
  expect(pixChecksum('123456789')).toBe('29B1');
  expect(readPixCode(code)).toMatchObject(charge);
  expect(readPixCode(code.replace('1.10', '9.10'))).toBeNull();
  expect(readPixCode(makePixCode({ ...charge, amount: 5, city: 'São José dos Campos' }))).toMatchObject({
    amount: 5,
    city: 'Sao Jose dos Ca',
  });
});

test.each([
  ['341', '57', '123457', { agency: '0057', account: '12345', accountDigit: '7' }],
  ['1', '1234-x', '00.098.765-x', { bank: '001', agencyDigit: 'X', account: '98765', accountDigit: 'X' }],
  [null, '1', '1-1', { fault: 'no-bank' }],
  ['237', '12345', '1-1', { fault: 'agency' }],
  ['237', '1234', '000-0', { fault: 'account' }],
  ['341', '0057', '12345-6', { fault: 'account-digit' }],
])('account %s %s %s', (bank, agency, account, read) => {
  expect(readBankAccount({ bank, agency, account })).toMatchObject(read);
});

test('banks close on weekends, holidays and Carnival, while Saturday counts towards pay day', () => {
  expect(['2026-02-16', '2026-04-03', '2026-06-04', '2026-11-20', '2026-02-18'].map(isBankDay)).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
  expect([nextBankDay('2027-01-01'), previousBankDay('2027-01-03')]).toEqual(['2027-01-04', '2026-12-31']);
  expect(['2026-12', '2027-01'].map((period) => fifthWorkingDay(period))).toEqual(['2026-12-05', '2027-01-07']);
});

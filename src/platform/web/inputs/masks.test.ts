import { describe, expect, test } from 'vitest';
import { caretAfterMask, maskCpf, maskDay, maskMonth, maskPhone, maskTaxId, parseTypedAmount } from './masks.ts';

test('a separator appears only once something follows it', () => {
  expect(['123', '1234', '123.', '12345678909999'].map(maskCpf)).toEqual(['123', '123.4', '123', '123.456.789-09']);
});

test('a tax id is a CPF until a letter or a twelfth character makes it a CNPJ', () => {
  expect(maskTaxId('12345678909')).toBe('123.456.789-09');
  expect(maskTaxId('11222333000181')).toBe('11.222.333/0001-81');
  expect(maskTaxId('12abc34501de35')).toBe('12.ABC.345/01DE-35');
});

test.each([
  ['+5511987654321', '(11) 98765-4321'],
  ['5511987654321', '(11) 98765-4321'],
  ['011 3333-4444', '(11) 3333-4444'],
  ['55987654321', '(55) 98765-4321'],
  ['(55) 98765-43219', '(55) 98765-4321'],
])('the phone %s shows as %s', (typed, shown) => {
  expect(maskPhone(typed)).toBe(shown);
});

test('a slash after one digit of a date supplies its zero', () => {
  expect(maskDay('3/4/2024')).toBe('03/04/2024');
  expect(maskMonth('3/2024')).toBe('03/2024');
});

describe('an amount', () => {
  test.each([
    ['1500', 150_000],
    ['1.500', 150_000],
    ['1.234,56', 123_456],
    ['1234,5', 123_450],
    ['1234.56', 123_456],
    ['0,29', 29],
    [',5', 50],
    ['-R$ 10', -1000],
    ['-0', 0],
    ['-', null],
    ['', null],
  ])('typed as "%s" is %s centavos', (typed, amount) => {
    expect(parseTypedAmount(typed)).toBe(amount);
  });
});

test('the caret stays after the digit typed in the middle of a field', () => {
  expect(caretAfterMask('1239.456', 4, maskCpf('1239.456'))).toBe(5);
});

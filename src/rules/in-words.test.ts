import { expect, test } from 'vitest';
import { dayInWords, moneyInWords } from './in-words.ts';

test.each([
  [0, 'zero real'],
  [1, 'um centavo'],
  [100, 'um real'],
  [1_614, 'dezesseis reais e quatorze centavos'],
  [10_000, 'cem reais'],
  [10_100, 'cento e um reais'],
  [100_000, 'mil reais'],
  [100_100, 'mil e um reais'],
  [150_000, 'mil e quinhentos reais'],
  [286_005, 'dois mil oitocentos e sessenta reais e cinco centavos'],
  [10_002_000, 'cem mil e vinte reais'],
  [100_000_000, 'um milhão de reais'],
  [230_000_000, 'dois milhões e trezentos mil reais'],
  [
    123_456_789,
    'um milhão duzentos e trinta e quatro mil quinhentos e sessenta e sete reais e oitenta e nove centavos',
  ],
  [1e13, 'cem bilhões de reais'],
  [-250, 'menos dois reais e cinquenta centavos'],
])('%i centavos are "%s"', (amount, words) => {
  expect(moneyInWords(amount)).toBe(words);
});

test('only the first of a month is an ordinal', () => {
  expect(['2026-03-01', '2024-02-29'].map(dayInWords)).toEqual(['1º de março de 2026', '29 de fevereiro de 2024']);
});

import { expect, test } from 'vitest';
import { chooseLanguage, say, text } from './language.ts';

test('the first language that we speak is chosen, and Portuguese otherwise', () => {
  expect(['fr-FR, es-AR;q=0.8, en', 'en_GB.UTF-8', 'C', undefined].map(chooseLanguage)).toEqual([
    'es',
    'en-US',
    'pt-BR',
    'pt-BR',
  ]);
});

test('a value may itself be a sentence in every language', () => {
  const sentence = text('{count} {what}', '{count} {what}', '{count} {what}');

  expect(say(sentence, 'es', { count: 0, what: text('linhas', 'rows', 'filas') })).toBe('0 filas');
});

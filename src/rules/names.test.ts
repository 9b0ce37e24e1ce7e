import { expect, test } from 'vitest';
import { fold, namesAgree } from './names.ts';

test('folding drops case, accents and either apostrophe', () => {
  expect(['João  D’Ávila-Reis', "JOAO D'AVILA REIS"].map(fold)).toEqual(['joao davila reis', 'joao davila reis']);
});

test.each(['JOSE CARLOS DA SILVA', 'José C. Silva', 'JOSE CARLOS DA SIL', 'José Carlos da Silva Reis'])(
  '%s can be José Carlos da Silva',
  (printed) => {
    expect(namesAgree(printed, 'José Carlos da Silva')).toBe(true);
  },
);

test.each(['Maria Carlos da Silva', 'José Pereira Lima'])('%s cannot', (printed) => {
  expect(namesAgree(printed, 'José Carlos da Silva')).toBe(false);
});

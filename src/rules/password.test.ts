import { expect, test } from 'vitest';
import { findPasswordFault, passwordStrength } from './password.ts';

test.each([
  ['Ab1!', 'too-short'],
  ['Ab1!'.repeat(33), 'too-long'],
  ['Minha senha 1', 'has-space'],
  ['somenteletras1', 'too-few-classes'],
  ['Coração2026', null],
])('the fault of %s is %s', (password, fault) => {
  expect(findPasswordFault(password)).toBe(fault);
});

test('length without variety does not fill the meter', () => {
  expect(['abc', 'Aa1Aa1Aa1Aa1Aa1', 'Jabuti-verde-2071'].map(passwordStrength)).toEqual([0, 2, 4]);
});

import { expect, test } from 'vitest';
import { nextStop } from './next-stop.ts';

const payslip = '/trabalhador/visualiza-recibo/7';
const carried = `?redirect=${encodeURIComponent(payslip)}`;

test('the target is carried through sign-in, the privacy policy and the new password, in that order', () => {
  expect(nextStop(null, payslip)).toBe(`/login${carried}`);
  expect(nextStop({ pending: ['password', 'privacy'], areas: [] }, payslip)).toBe(`/politica-privacidade${carried}`);
  expect(nextStop({ pending: ['password'], areas: [] }, payslip)).toBe(`/definicao-senha${carried}`);
  expect(nextStop({ pending: [], areas: ['rh', 'trabalhador'] }, payslip)).toBe(payslip);
});

test('one role goes straight in, and several choose', () => {
  expect(nextStop({ pending: [], areas: ['trabalhador'] })).toBe('/trabalhador');
  expect(nextStop({ pending: [], areas: ['rh', 'trabalhador'] })).toBe('/select-profile');
});

test("a target outside the portal, or in someone else's area, is dropped", () => {
  expect(nextStop({ pending: [], areas: ['trabalhador'] }, '//elsewhere.example')).toBe('/trabalhador');
  expect(nextStop({ pending: [], areas: ['trabalhador'] }, '/rh/inicio')).toBe('/trabalhador');
});

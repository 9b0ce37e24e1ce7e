import { expect, test } from 'vitest';
import { areaOfPath, parseSearch, pathInsidePortal, withSearch } from './paths.ts';

test('a path of the portal is followed with its query', () => {
  expect(pathInsidePortal('/rh/trabalhadores?search=ana#top')).toBe('/rh/trabalhadores?search=ana#top');
});

test.each([
  'https://elsewhere.example/rh',
  '//elsewhere.example',
  '/\\elsewhere.example',
  '/\t/elsewhere.example',
  '/.//elsewhere.example',
  'javascript:alert(1)',
  'rh/inicio',
  '//',
  '',
])('the redirect target %j is not followed', (target) => {
  expect(pathInsidePortal(target)).toBeNull();
});

test('a CPF in the query keeps its zeros, and blanks are left out', () => {
  expect(withSearch('/rh', { search: '01234567890', state: '', cursor: null })).toBe('/rh?search=01234567890');
  expect(parseSearch('?search=01234567890')).toEqual({ search: '01234567890' });
});

test('the area is the first segment, where it names one', () => {
  expect(['/rh/inicio', '/gestor?x=1', '/login', '/'].map(areaOfPath)).toEqual(['rh', 'gestor', undefined, undefined]);
  expect(areaOfPath('/administrador/inicio')).toBe('admin');
});

import { expect, test } from 'vitest';
import {
  formatCnpj,
  formatCpf,
  parseCnpj,
  parseCpf,
  parseEmail,
  parseMobile,
  parsePhone,
  parsePis,
  parseTaxId,
  parseZip,
  registrationKey,
} from './identity.ts';

test('a CPF is checked, and keeps its leading zero', () => {
  expect(parseCpf('012.345.678-90')).toBe('01234567890');
  expect(formatCpf('01234567890')).toBe('012.345.678-90');
  for (const wrong of ['012.345.678-91', '111.111.111-11', '1234567890', 'x01234567890'])
    expect(parseCpf(wrong)).toBeNull();
});

test('a CNPJ keeps its letters, in either case', () => {
  expect(parseCnpj('12.ABC.345/01DE-35')).toBe('12ABC34501DE35');
  expect(parseCnpj('12abc34501de35')).toBe('12ABC34501DE35');
  expect(parseCnpj('12abc34501de36')).toBeNull();
  expect(formatCnpj('12ABC34501DE35')).toBe('12.ABC.345/01DE-35');
});

test('an employer may be a company or a person', () => {
  expect(['11.222.333/0001-81', '529.982.247-25'].map(parseTaxId)).toEqual(['11222333000181', '52998224725']);
});

test('a PIS is checked and a CEP has eight digits', () => {
  expect(['120.12345.67-2', '120.12345.67-3'].map(parsePis)).toEqual(['12012345672', null]);
  expect(['01310-100', '1310-100'].map(parseZip)).toEqual(['01310100', null]);
});

test('55 is a country code only in front of a whole number', () => {
  expect(parsePhone('+55 (11) 98888-7777')).toBe('+5511988887777');
  expect(parsePhone('(55) 98888-7777')).toBe('+5555988887777');
  expect(parsePhone('98888-7777')).toBeNull();
  expect(parseMobile('(11) 3333-4444')).toBeNull();
});

test('an e-mail is one address, in lower case', () => {
  expect([' Ana@Example.com', 'ana@example', 'a@example.com;b@example.com'].map(parseEmail)).toEqual([
    'ana@example.com',
    null,
    null,
  ]);
});

test('registrations are compared without their padding', () => {
  expect(['000123', ' a12', '000'].map(registrationKey)).toEqual(['123', 'A12', '0']);
});

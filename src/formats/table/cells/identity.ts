import * as identity from '../../../rules/identity.ts';
import type { TableProblemCode } from '../problems.ts';
import { type SheetCell, textOf } from '../sheet.ts';
import { type CellParser, Fault } from './fault.ts';

const scientific = /^\d(?:[.,](\d+))?E\+?(\d+)$/i;

/** The digits of a number that a spreadsheet mangled; scientific notation only when it kept every one of them. */
function digitsOf(cell: SheetCell): string | Fault {
  const text = textOf(cell);
  const match = scientific.exec(text);
  if (!match)
    return text.replace(/^(\d{5,})[.,]00?$/, '$1').replace(/^\d{1,3}(,\d{3})+$/, (all) => all.replaceAll(',', ''));
  const decimals = match[1] ?? '';
  return decimals.length === Number(match[2]) ? text.charAt(0) + decimals : new Fault('SCIENTIFIC_NOTATION');
}

/** Puts back the zeros that a number lost, as long as `shortest` digits are left, and then checks it. */
function padded(
  length: number,
  shortest: number,
  parse: (value: string) => string | null,
  code: TableProblemCode,
): CellParser<string> {
  const fault = new Fault(code);
  return (cell) => {
    const text = digitsOf(cell);
    if (text instanceof Fault) return text;
    const digits = text.replace(/[\s./-]/g, '');
    const lostZeros = digits.length >= shortest && /^\d+$/.test(digits);
    return parse(lostZeros ? digits.replace(/^0+/, '').padStart(length, '0') : text) ?? fault;
  };
}

export const parseCpf = padded(11, 3, identity.parseCpf, 'INVALID_CPF');
export const parsePis = padded(11, 9, identity.parsePis, 'INVALID_PIS');
// No CEP starts with two zeros.
export const parseZip = padded(8, 7, (zip) => (zip.startsWith('00') ? null : identity.parseZip(zip)), 'INVALID_ZIP');
const parseCnpj = padded(14, 3, identity.parseCnpj, 'INVALID_CNPJ');

/** A CNPJ, or the CPF of an employer who is a person. */
export const parseEmployer: CellParser<string> = (cell, style) => {
  const text = textOf(cell);
  if (/^\d{3}\.\d{3}\.\d{3}-\d{2}$/.test(text)) return identity.parseCpf(text) ?? new Fault('INVALID_CNPJ');
  const cnpj = parseCnpj(cell, style);
  const cpf = text.length <= 11 ? parseCpf(cell, style) : cnpj;
  return cnpj instanceof Fault && !(cpf instanceof Fault) ? cpf : cnpj;
};

/** A registration, an account or another code: kept as written, with its zeros. */
export const parseCode: CellParser<string> = (cell) => {
  const text = textOf(cell);
  return /^\d([.,]\d+E\+?|E\+)\d+$/i.test(text) ? digitsOf(cell) : text.replace(/^(\d+)\.0$/, '$1');
};

export const parseText: CellParser<string> = (cell) => textOf(cell);

export const parseName: CellParser<string> = (cell) => {
  const text = textOf(cell);
  return /\p{L}/u.test(text) ? text : new Fault('INVALID_NAME');
};

export const parseEmail: CellParser<string> = (cell) =>
  identity.parseEmail(textOf(cell).replace(/^mailto:|^.*<|>$/gi, '')) ?? new Fault('INVALID_EMAIL');

function phone(parse: (value: string) => string | null): CellParser<string> {
  return (cell) => {
    const digits = digitsOf(cell);
    return digits instanceof Fault ? digits : (parse(digits) ?? new Fault('INVALID_PHONE'));
  };
}

export const parsePhone = phone(identity.parsePhone);
export const parseMobile = phone(identity.parseMobile);

export function wholeNumber(least: number, most: number): CellParser<number> {
  return (cell) => {
    const value = Number(/^(\d+)([.,]0{1,2})?$/.exec(textOf(cell))?.[1]);
    return value >= least && value <= most ? value : new Fault('INVALID_NUMBER');
  };
}

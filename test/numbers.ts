import { parseCnpj, parseCpf } from '../src/rules/identity.ts';

function withCheckDigits(base, parse) {
  return Array.from({ length: 100 }, (_, digits) => base + String(digits).padStart(2, '0')).find(parse);
}

let serial = 0;

/** Valid, fictional, and different on every call. */
export const aCpf = () => withCheckDigits(String(300_000_000 + ++serial * 7), parseCpf);
export const aCnpj = () => withCheckDigits(`${40_000_000 + ++serial}0001`, parseCnpj);

import { parseCnpj } from '../identity.ts';

/** A serial has at most twelve digits and a card's number at least thirteen, so one cannot pass for the other. */
export const largestSerial = 999_999_999_999;

const candidates = /(?<!\d)(?:\d{13,19}|\d{4}(?:[ .-]\d{4}){3}|\d{4}[ .-]\d{6}[ .-]\d{4,5})(?!\d)/g;

function passesLuhn(digits: string): boolean {
  const weighed = [...digits].reverse().map((digit, at) => Number(digit) * (at % 2 ? 2 : 1));
  return weighed.reduce((total, value) => total + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** Sixteen digits count without their check digit, which a spreadsheet rounds away. */
export function hasCardNumber(text: string): boolean {
  return (text.match(candidates) ?? [])
    .map((candidate) => candidate.replace(/\D/g, ''))
    .filter((digits) => /^(4\d{12}|3\d{13}|[2-6]\d{14,18})$/.test(digits) && parseCnpj(digits) === null)
    .some((digits) => digits.length === 16 || passesLuhn(digits));
}

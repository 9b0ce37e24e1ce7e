import { addDays } from '../calendar.ts';
import { type Text, text } from '../language.ts';
import { type Centavos, centavos } from '../money.ts';
import { itau, itauAccountDigit } from './bank-account.ts';
import { mod10, mod11 } from './check-digits.ts';

/** Ten digits of the barcode hold the amount. */
export const largestBoleto = 9_999_999_999;

const factorZero = '1997-10-07';
const cycleDays = 9000;
const daysSinceZero = (day: string): number => (Date.parse(day) - Date.parse(factorZero)) / 86_400_000;

/** After 9999 it starts again at 1000, as it first did on 22 February 2025. */
export const dueFactor = (dueDate: string): number => ((daysSinceZero(dueDate) - 1000) % cycleDays) + 1000;

/** A factor names one day in every 9,000; this is the nearest to today. */
export function dueDateOf(factor: number, today: string): string | null {
  if (factor < 1000) return null;
  const cycles = Math.max(0, Math.round((daysSinceZero(today) - factor) / cycleDays));
  return addDays(factorZero, factor + cycles * cycleDays);
}

export interface ItauTitle {
  agency: string;
  account: string;
  wallet: string;
  /** Nosso número, up to eight digits, without its check digit. */
  ourNumber: string | number;
}

const walletsWithoutAccount = new Set(['112', '126', '131', '145', '146', '150', '168']);
const padded = (value: string | number, width: number): string => String(value).padStart(width, '0');

export function ourNumberDigit({ agency, account, wallet, ourNumber }: ItauTitle): string {
  const holder = walletsWithoutAccount.has(wallet) ? '' : padded(agency, 4) + padded(account, 5);
  return mod10(holder + wallet + padded(ourNumber, 8));
}

/** `109/12345678-9` */
export const formatOurNumber = (title: ItauTitle): string =>
  `${title.wallet}/${padded(title.ourNumber, 8)}-${ourNumberDigit(title)}`;

export function typedLineOf(barcode: string): string {
  const fields = [barcode.slice(0, 4) + barcode.slice(19, 24), barcode.slice(24, 34), barcode.slice(34)];
  const checked = fields.map((field) => `${field.slice(0, 5)}.${field.slice(5)}${mod10(field)}`);
  return [...checked, barcode.charAt(4), barcode.slice(5, 19)].join(' ');
}

export interface BoletoCodes {
  /** 44 digits. */
  barcode: string;
  /** 47 digits, with their dots and spaces. */
  typedLine: string;
}

export function makeItauBoleto(title: ItauTitle & { dueDate: string; amount: number }): BoletoCodes {
  const [agency, account] = [padded(title.agency, 4), padded(title.account, 5)];
  const number = title.wallet + padded(title.ourNumber, 8) + ourNumberDigit(title);
  const free = `${number}${agency}${account}${itauAccountDigit(agency, account)}000`;
  const rest = `${dueFactor(title.dueDate)}${padded(title.amount, 10)}${free}`;
  if (!/^[1-9]\d{38}$/.test(rest)) throw new RangeError('These numbers do not fit in an Itaú barcode');
  const barcode = `${itau}9${mod11(`${itau}9${rest}`)}${rest}`;
  return { barcode, typedLine: typedLineOf(barcode) };
}

export const boletoFaults = {
  length: text(
    'A linha digitável tem 47 dígitos, e o código de barras, 44. Confira se falta ou sobra algum.',
    'A typed line has 47 digits, and a barcode 44. Check for one missing or too many.',
    'La línea digitable tiene 47 dígitos, y el código de barras, 44. Revise si falta o sobra alguno.',
  ),
  'utility-bill': text(
    'Códigos que começam com 8 são de contas de consumo e tributos, que o portal não paga. Pague no site do banco.',
    "Codes that start with 8 are utility and tax bills, which the portal does not pay. Pay it on the bank's site.",
    'Los códigos que empiezan con 8 son de servicios y tributos, que el portal no paga. Páguelo en el sitio del banco.',
  ),
  'field-1': text(
    'Há um erro de digitação no primeiro bloco (dígitos 1 a 10).',
    'There is a typing mistake in the first block (digits 1 to 10).',
    'Hay un error en el primer bloque (dígitos 1 a 10).',
  ),
  'field-2': text(
    'Há um erro de digitação no segundo bloco (dígitos 11 a 21).',
    'There is a typing mistake in the second block (digits 11 to 21).',
    'Hay un error en el segundo bloque (dígitos 11 a 21).',
  ),
  'field-3': text(
    'Há um erro de digitação no terceiro bloco (dígitos 22 a 32).',
    'There is a typing mistake in the third block (digits 22 to 32).',
    'Hay un error en el tercer bloque (dígitos 22 a 32).',
  ),
  'check-digit': text(
    'O dígito geral não confere. Confira os últimos 15 dígitos, que trazem o vencimento e o valor.',
    'The overall check digit is wrong. Check the last 15 digits, which hold the due date and the amount.',
    'El dígito general no coincide. Revise los últimos 15 dígitos, que traen el vencimiento y el importe.',
  ),
  currency: text(
    'Este não é um boleto em reais: o quarto dígito deveria ser 9.',
    'This is not a boleto in reais: its fourth digit should be 9.',
    'Este no es un boleto en reales: el cuarto dígito debería ser 9.',
  ),
} satisfies Record<string, Text>;
export type BoletoFault = keyof typeof boletoFaults;

export interface ReadBoleto extends BoletoCodes {
  bank: string;
  /** Each is null where the boleto leaves it open. */
  dueDate: string | null;
  amount: Centavos | null;
}

const typedFields = [
  ['field-1', 0, 9],
  ['field-2', 10, 20],
  ['field-3', 21, 31],
] as const;

const barcodeOf = (typed: string): string =>
  typed.slice(0, 4) + typed.slice(32) + typed.slice(4, 9) + typed.slice(10, 20) + typed.slice(21, 31);

/** Any bank's typed line or barcode. */
export function readBoleto(typed: string, today: string): ReadBoleto | { fault: BoletoFault } {
  const digits = typed.replace(/[\s.-]/g, '');
  if (/^8\d{43,47}$/.test(digits)) return { fault: 'utility-bill' };
  if (!/^(\d{44}|\d{47})$/.test(digits)) return { fault: 'length' };
  const isLine = digits.length === 47;
  const mistyped = isLine && typedFields.find(([, from, to]) => mod10(digits.slice(from, to)) !== digits[to]);
  if (mistyped) return { fault: mistyped[0] };

  const barcode = isLine ? barcodeOf(digits) : digits;
  if (mod11(barcode.slice(0, 4) + barcode.slice(5)) !== barcode[4]) return { fault: 'check-digit' };
  if (barcode[3] !== '9') return { fault: 'currency' };
  const amount = Number(barcode.slice(9, 19));
  return {
    barcode,
    typedLine: typedLineOf(barcode),
    bank: barcode.slice(0, 3),
    dueDate: dueDateOf(Number(barcode.slice(5, 9)), today),
    amount: amount > 0 ? centavos(amount) : null,
  };
}

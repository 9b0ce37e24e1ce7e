import { parseCnpj, parseCpf, parseEmail, parseMobile } from '../identity.ts';
import type { PixKeyType } from '../worker.ts';
import { bankText } from './ascii.ts';

function parseRandomKey(value: string): string | null {
  const key = value.trim().toLowerCase();
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(key) ? key : null;
}

/** The Pix directory takes at most 77 characters, and a bank file only ASCII. */
function parseEmailKey(value: string): string | null {
  const key = parseEmail(value);
  return key && /^[!-~]{1,77}$/.test(key) ? key : null;
}

const parsers: Record<PixKeyType, (value: string) => string | null> = {
  cpf: parseCpf,
  cnpj: parseCnpj,
  phone: parseMobile,
  email: parseEmailKey,
  random: parseRandomKey,
};

/** The key in the form that banks take, or null when it is not a key of this type. */
export function parsePixKey(value: string, type: PixKeyType): string | null {
  return parsers[type](value);
}

/** CRC-16/CCITT-FALSE, as four hexadecimal digits. */
export function pixChecksum(payload: string): string {
  let crc = 0xffff;
  for (const byte of new TextEncoder().encode(payload)) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc.toString(16).toUpperCase().padStart(4, '0');
}

function field(id: string, value: string): string {
  if (value.length > 99) throw new RangeError(`Field ${id} of a Pix code is too long`);
  return `${id}${String(value.length).padStart(2, '0')}${value}`;
}

export interface PixCharge {
  key: string;
  /** The receiver's. */
  name: string;
  city: string;
  /** Without one, the payer types it. */
  amount?: number | null;
  /** Up to 25 letters and digits, which the receiver's statement shows. */
  txid?: string | null;
}

/** A static BR Code ("copia e cola"). It never expires, and nothing stops it from being paid twice. */
export function makePixCode({ key, name, city, amount, txid }: PixCharge): string {
  if (txid && !/^([A-Za-z\d]{1,25}|\*{3})$/.test(txid)) throw new RangeError('A txid is 1 to 25 letters and digits');
  const payload = [
    field('00', '01'),
    field('26', field('00', 'br.gov.bcb.pix') + field('01', key)),
    field('52', '0000'),
    field('53', '986'),
    amount ? field('54', String(amount).padStart(3, '0').replace(/\d\d$/, '.$&')) : '',
    field('58', 'BR'),
    field('59', bankText(name, 25) || 'N'),
    field('60', bankText(city, 15) || 'N'),
    field('62', field('05', txid || '***')),
    '6304',
  ].join('');
  return payload + pixChecksum(payload);
}

function fieldsOf(payload: string): Map<string, string> {
  const fields = new Map<string, string>();
  for (let at = 0; /^\d{4}$/.test(payload.slice(at, at + 4)); ) {
    const end = at + 4 + Number(payload.slice(at + 2, at + 4));
    fields.set(payload.slice(at, at + 2), payload.slice(at + 4, end));
    at = end;
  }
  return fields;
}

export type ReadPixCode = Record<'key' | 'url' | 'name' | 'city' | 'txid', string | null> & { amount: number | null };

/** A static code has a key, and a dynamic one its bank's address. Null when it is damaged or no Pix code. */
export function readPixCode(code: string): ReadPixCode | null {
  const fields = fieldsOf(code);
  const account = fieldsOf(fields.get('26') ?? '');
  if (fields.get('63') !== pixChecksum(code.slice(0, -4))) return null;
  if (account.get('00')?.toLowerCase() !== 'br.gov.bcb.pix') return null;
  const [, reais, cents = ''] = /^(\d+)(?:\.(\d{1,2}))?$/.exec(fields.get('54') ?? '') ?? [];
  return {
    key: account.get('01') ?? null,
    url: account.get('25') ?? null,
    name: fields.get('59') ?? null,
    city: fields.get('60') ?? null,
    txid: fieldsOf(fields.get('62') ?? '').get('05') ?? null,
    amount: reais ? Number(reais + cents.padEnd(2, '0')) : null,
  };
}

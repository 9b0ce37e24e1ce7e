import { parseCnpj, parseCpf, parseEmail, parseMobile } from '../../rules/identity.ts';
import type { PixKeyType } from '../../rules/worker.ts';

function parseRandomKey(value: string): string | null {
  const key = value.trim().toLowerCase();
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(key) ? key : null;
}

const parsers: Record<PixKeyType, (value: string) => string | null> = {
  cpf: parseCpf,
  cnpj: parseCnpj,
  phone: parseMobile,
  email: parseEmail,
  random: parseRandomKey,
};

/** The key in the form that banks take, or null when it is not a key of this type. */
export function parsePixKey(value: string, type: PixKeyType): string | null {
  return parsers[type](value);
}

import type { ItemOf } from '../../../platform/web/api/types.ts';

export type Balance = ItemOf<'/api/v1/balances'>;

/** A version 4 UUID. `crypto.randomUUID` is missing where the portal is served without TLS. */
export function newKey(): string {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(30)), (byte) => (byte % 16).toString(16)).join('');
  return digits.replace(/^(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
}

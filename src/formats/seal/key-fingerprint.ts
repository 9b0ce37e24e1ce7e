import { sha256Of } from '../evidence/check-chain.ts';
import type { PublicKey } from '../evidence/statement.ts';

/** The SHA-256 of the key's 32 bytes. Its id proves nothing: a file may give any key any id. */
export const fingerprintOf = ({ key }: Pick<PublicKey, 'key'>): string => sha256Of(Buffer.from(key, 'base64url'));

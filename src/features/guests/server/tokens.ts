import { sha256 } from '../../../platform/server/keys.ts';
import { bareCode } from '../../identity/server/index.ts';

// A guest has no login to say where to look, so a token begins with its customer. Only the rest is secret.

const tokenForm = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.([\w-]{43,64})$/;

export function readToken(token: string | undefined): { customerId: string; secret: string } | null {
  const [, customerId, secret] = tokenForm.exec(token ?? '') ?? [];
  return customerId && secret ? { customerId, secret } : null;
}

/** The link's secret is not stored, so the short code cannot be searched for in a copy of the database. */
export const hashOfCode = (secret: string, accessCode: string): string => sha256(`${secret}:${bareCode(accessCode)}`);

/** A session's token follows from its cookie, so a reload can resume it while the database holds neither. */
export const secretOfCookie = (cookieSecret: string): string => sha256(`guest:${cookieSecret}`);

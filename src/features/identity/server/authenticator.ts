import { Secret, TOTP } from 'otpauth';
import type { Context } from '../../../platform/server/context.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { refuse } from '../locales/server.ts';
import { changeLogin, lockLogin } from './logins.ts';
import { bareCode, makeAccessCode } from './passwords.ts';

const stepMilliseconds = 30_000;
const recoveryCodeCount = 10;

export const makeTotpSecret = (): string => new Secret({ size: 20 }).base32;

export const totpUri = (secret: string, label: string): string =>
  new TOTP({ issuer: 'Crachá', label, secret }).toString();

/** The step whose code this is. The one before and the one after count too, for a phone whose clock is off. */
export function stepOfCode(secret: string, code: string, now: Date): number | null {
  const token = bareCode(code);
  if (!/^\d{6}$/.test(token)) return null;
  const drift = new TOTP({ secret }).validate({ token, timestamp: now.getTime(), window: 1 });
  return drift === null ? null : Math.floor(now.getTime() / stepMilliseconds) + drift;
}

/** A plain hash is enough for 59 random bits with a salt, and it outlives a change of the store's secret. */
const digestOf = (loginId: string, code: string): string => sha256(`${loginId}:${bareCode(code)}`);

export function makeRecoveryCodes(loginId: string): { recoveryCodes: string[]; recoveryCodeDigests: string[] } {
  const recoveryCodes = Array.from({ length: recoveryCodeCount }, makeAccessCode);
  return { recoveryCodes, recoveryCodeDigests: recoveryCodes.map((code) => digestOf(loginId, code)) };
}

/** Uses up a code from the login's authenticator or one of its recovery codes, and says which it was. */
export async function useSecondFactor(
  { db, services }: Pick<Context, 'db' | 'services'>,
  loginId: string,
  code: string,
): Promise<'authenticator' | 'recovery-code'> {
  const login = await lockLogin(db, loginId);
  if (!login.totpKey) throw refuse('SECOND_FACTOR_NOT_SET_UP');

  const step = stepOfCode(services.keys.decrypt(login.totpKey), code, services.clock());
  if (step !== null && !login.totpUsedSteps.includes(step)) {
    await changeLogin(db, loginId, {
      totpUsedSteps: [...login.totpUsedSteps.filter((used) => used >= step - 2), step],
    });
    return 'authenticator';
  }
  const left = login.recoveryCodeDigests.filter((digest) => digest !== digestOf(loginId, code));
  if (left.length === login.recoveryCodeDigests.length) throw refuse('INVALID_CODE');
  await changeLogin(db, loginId, { recoveryCodeDigests: left });
  return 'recovery-code';
}

/** For moving money. The refusal undoes the transaction, so a recovery code given here is not used up. */
export async function useAuthenticatorCode(context: Context, loginId: string, code: string): Promise<void> {
  if ((await useSecondFactor(context, loginId, code)) !== 'authenticator') throw refuse('AUTHENTICATOR_CODE_REQUIRED');
}

import { eq, gt, isNull, or } from 'drizzle-orm';
import type { Caller, Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { randomToken, sha256 } from '../../../platform/server/keys.ts';
import { inCustomerOrHeir } from '../../customers/server/index.ts';
import { refuseFor } from '../locales/server.ts';
import { punchDevices } from './tables.ts';

export type Device = typeof punchDevices.$inferSelect;

/** It begins with its customer, since a device has no session to say where to look. Only the rest is secret. */
export function makeCredential({ customerId }: Context): { value: string; hash: string } {
  const secret = randomToken();
  return { value: `${customerId}.${secret}`, hash: sha256(secret) };
}

const credentialForm = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.([\w-]{43})$/;

export function readCredential(value: string): { customerId: string; hash: string } | null {
  const [, customerId, secret] = credentialForm.exec(value) ?? [];
  return customerId && secret ? { customerId, hash: sha256(secret) } : null;
}

/** A revoked device still hands in what it kept, for HR to see, during this long. */
const handInDays = 30;

/** One transaction for the device that holds the token, revoked lately or not at all. Its row stays locked. */
export async function asDevice<Result>(
  caller: Caller,
  token: string,
  work: (context: Context, device: Device) => Promise<Result>,
): Promise<Result> {
  const credential = readCredential(token);
  if (!credential) throw refuseFor('device-revoked');
  return inCustomerOrHeir(caller, credential.customerId, async (context) => {
    const lately = new Date(context.now.getTime() - handInDays * 86_400_000);
    const isHeard = or(isNull(punchDevices.revokedAt), gt(punchDevices.revokedAt, lately));
    const [device] = await context.db
      .select()
      .from(punchDevices)
      .where(ofCustomer(context, punchDevices, eq(punchDevices.tokenHash, credential.hash), isHeard))
      .for('no key update');
    if (!device) throw refuseFor('device-revoked');
    return work(context, device);
  });
}

export async function noteUse(context: Context, { id }: Device): Promise<void> {
  await context.db
    .update(punchDevices)
    .set({ lastUsedAt: context.now })
    .where(byId(context, punchDevices, id));
}

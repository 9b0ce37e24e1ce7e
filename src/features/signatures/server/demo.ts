import type { Call } from '../../../platform/server/http/route.ts';
import { demoPassword } from '../../access/server/index.ts';
import { consent } from '../locales/consent.ts';
import { ownSigningCall } from './own-signatory.ts';
import { recordOpening, recordReading } from './read-document.ts';
import { sealRequest } from './seal.ts';
import { sendBack } from './send-back.ts';
import { sign } from './sign.ts';
import type { Signatory } from './signatory.ts';

/** A demo account reads and signs with its password, so the signature is a simple one. After the last, it is sealed. */
export async function signForDemo(call: Call, requestId: string): Promise<void> {
  const own = ownSigningCall(call);
  const signatory: Signatory = {
    ...own.signatory,
    factors: async () => [{ kind: 'password', level: 'simple', address: null }],
  };
  await call.transaction(async (context) => {
    await recordOpening(context, signatory, requestId);
    await recordReading(context, signatory, requestId);
  });
  await sign({ ...own, signatory }, requestId, {
    consent: { version: consent.version, language: call.language },
    factor: 'password',
    secret: demoPassword,
    alsoIds: [],
  });
  await sealRequest.run(call.services, { customerId: call.actor.customerId, requestId });
}

export async function sendBackForDemo(call: Call, requestId: string, reason: string): Promise<void> {
  const { signatory } = ownSigningCall(call);
  await call.transaction(async (context) => {
    await recordOpening(context, signatory, requestId);
    await sendBack(context, signatory, requestId, reason);
  });
}

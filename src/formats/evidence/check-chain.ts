import { createHash, createPublicKey, verify } from 'node:crypto';
import { type PublicKey, type SignedEvent, type Statement, statementShape } from './statement.ts';

/** What a chain must be about. `head`, the hash of its last event, shows events that were cut from its end. */
export interface ExpectedChain {
  subjectId: string;
  documentSha256: string;
  head?: string | null;
}

export interface ChainFault {
  code: 'event-altered' | 'event-missing' | 'event-of-another-document' | 'event-unsigned' | 'unknown-key';
  /** The event's place in the chain, from 1. */
  sequence: number;
}

export const sha256Of = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');

export function signedBy({ key }: PublicKey, message: string, signature: string): boolean {
  try {
    const publicKey = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x: key }, format: 'jwk' });
    return verify(null, Buffer.from(message), publicKey, Buffer.from(signature, 'base64url'));
  } catch {
    return false;
  }
}

export function statementOf({ statement }: SignedEvent): Statement | null {
  try {
    return statementShape.parse(JSON.parse(statement));
  } catch {
    return null;
  }
}

/** Everything that is wrong with a chain, using public keys alone. */
export function checkChain(events: SignedEvent[], expected: ExpectedChain, keys: PublicKey[]): ChainFault[] {
  const faults: ChainFault[] = [];
  let previous = expected.documentSha256;
  let sequence = 0;
  for (const event of events) {
    sequence += 1;
    const said = statementOf(event);
    const key = keys.find(({ id }) => id === event.keyId);
    if (!said || sha256Of(event.statement) !== event.hash) faults.push({ code: 'event-altered', sequence });
    else if (!key) faults.push({ code: 'unknown-key', sequence });
    else if (!signedBy(key, event.hash, event.signature)) faults.push({ code: 'event-unsigned', sequence });
    else if (said.subject.id !== expected.subjectId || said.documentSha256 !== expected.documentSha256)
      faults.push({ code: 'event-of-another-document', sequence });
    else if (said.previous !== previous && faults.at(-1)?.sequence !== sequence - 1) {
      faults.push({ code: 'event-missing', sequence });
      sequence = said.sequence;
    }
    previous = event.hash;
  }
  const cutShort = expected.head !== undefined && expected.head !== (events.at(-1)?.hash ?? null);
  if (cutShort && faults.at(-1)?.sequence !== sequence) faults.push({ code: 'event-missing', sequence: sequence + 1 });
  return faults;
}

import { createHash, createPublicKey, verify } from 'node:crypto';
import { type PublicKey, type SignedEvent, type Statement, statementShape } from './statement.ts';

/** What a chain must be about. `head`, the hash of its last event, shows events that were cut from its end. */
export interface ExpectedChain {
  subjectId: string;
  documentSha256: string;
  head?: string | null;
}

export interface ChainFault {
  /** An event that is repeated, out of order or past the head counts as altered. */
  code: 'event-altered' | 'event-missing' | 'event-of-another-document' | 'event-unsigned' | 'unknown-key';
  /** The event's place in the chain, from 1. */
  sequence: number;
}

/** An event whose words are kept from the reader. Its signature still shows that it exists, and holds its place. */
export type WithheldEvent = Omit<SignedEvent, 'statement'> & { statement: null };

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

/** A forged sequence number must not make the list of faults endless. */
const mostMissingNamed = 100;

function faultOf(
  event: SignedEvent | WithheldEvent,
  said: Statement | null,
  expected: ExpectedChain,
  key: PublicKey | undefined,
  signed: boolean,
): ChainFault['code'] | null {
  if (event.statement !== null && (!said || sha256Of(event.statement) !== event.hash)) return 'event-altered';
  if (!signed) return key ? 'event-unsigned' : 'unknown-key';
  const ofAnother = said && (said.subject.id !== expected.subjectId || said.documentSha256 !== expected.documentSha256);
  return ofAnother ? 'event-of-another-document' : null;
}

/** Everything that is wrong with a chain, using public keys alone. */
export function checkChain(
  events: readonly (SignedEvent | WithheldEvent)[],
  expected: ExpectedChain,
  keys: PublicKey[],
): ChainFault[] {
  const faults: ChainFault[] = [];
  // Null after an event whose hash cannot be trusted: the next one is not to blame for it.
  let previous: string | null = expected.documentSha256;
  let next = 1;
  let pastHead = expected.head === null;
  for (const event of events) {
    const said = event.statement === null ? null : statementOf(event);
    const key = keys.find(({ id }) => id === event.keyId);
    const signed = key !== undefined && signedBy(key, event.hash, event.signature);
    const code = faultOf(event, said, expected, key, signed);
    const sequence = said && !code ? said.sequence : next;
    for (let lost = next; lost < Math.min(sequence, next + mostMissingNamed); lost++)
      faults.push({ code: 'event-missing', sequence: lost });

    const unlinked = said && sequence === next && previous !== null && said.previous !== previous;
    if (code || unlinked || pastHead || sequence < next) faults.push({ code: code ?? 'event-altered', sequence });
    if (sequence < next) continue;
    pastHead ||= event.hash === expected.head;
    previous = signed && code !== 'event-of-another-document' ? event.hash : null;
    next = sequence + 1;
  }
  if (expected.head && !pastHead && previous !== null) faults.push({ code: 'event-missing', sequence: next });
  return faults;
}

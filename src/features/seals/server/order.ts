import { sha256Of } from '../../../formats/evidence/check-chain.ts';
import type { PublicKey, SignedEvent } from '../../../formats/evidence/statement.ts';
import {
  type EvidenceSheet,
  type Manifest,
  type ManifestKey,
  sheetShape,
  writeEnvelope,
} from '../../../formats/seal/manifest.ts';
import type { SealCredential } from '../../../formats/seal/signers.ts';

export interface Sealable {
  original: Uint8Array;
  /** As `inspectPdf` said. */
  alreadySigned: boolean;
  sheet: EvidenceSheet;
  /** What the events are about. Their `documentSha256` is the original's. */
  subject: { kind: string; id: string };
  events: SignedEvent[];
}

export interface Sealer {
  credential: SealCredential;
  /** Its own first. */
  certificates: Uint8Array[];
}

/** All that the thread needs. The installation's key has already signed, and never goes there. */
export interface SealOrder extends Sealer {
  original: Uint8Array;
  manifest: Manifest;
  events: SignedEvent[];
  envelope: string;
}

export function orderSeal(
  { original, alreadySigned, sheet, subject, events }: Sealable,
  sealer: Sealer,
  keys: ManifestKey & { publicKeys: PublicKey[] },
  at: Date,
): SealOrder {
  const manifest: Manifest = {
    subject: { kind: subject.kind, id: subject.id },
    sealedAt: at.toISOString(),
    original: { sha256: sha256Of(original), size: original.length, separate: alreadySigned },
    head: events.at(-1)?.hash ?? null,
    certificates: sealer.certificates.map(sha256Of),
    keys: keys.publicKeys,
    sheet: sheetShape.parse(sheet),
  };
  return { ...sealer, original, manifest, events, envelope: writeEnvelope(manifest, events, keys) };
}

import { createHash } from 'node:crypto';
import { type ChainFault, checkChain, sha256Of, signedBy } from '../evidence/check-chain.ts';
import type { SignedEvent } from '../evidence/statement.ts';
import { type CertificateFacts, describeCertificate } from './certificate.ts';
import { readCms } from './cms.ts';
import { fingerprintOf } from './key-fingerprint.ts';
import { envelopeEnds, envelopeShape, type Manifest, manifestShape, messageOf } from './manifest.ts';

// No PDF parser takes part. The seal covers every byte, and the attachments are stored uncompressed, so all is found by
// searching: a damaged file is still explained, and a hostile one has nothing to inflate.

export type SealFault =
  | ChainFault
  | { code: 'bytes-appended'; bytes: number }
  | {
      code:
        | 'not-sealed'
        | 'seal-missing'
        | 'seal-altered'
        | 'bytes-altered'
        | 'other-certificate'
        | 'evidence-unreadable'
        | 'manifest-altered'
        | 'original-altered'
        | 'foreign-key';
    };

export interface SealVerdict {
  faults: SealFault[];
  /** Null unless its signature holds. */
  manifest: Manifest | null;
  /** Of the key that signed the manifest. */
  keyFingerprint: string | null;
  certificate: CertificateFacts | null;
  events: number;
}

interface Signature {
  from: number;
  until: number;
  /** Where the bytes that it covers end. */
  end: number;
}

/** Bounds the work that a file made of nothing but markers can cause. */
const mostTries = 64;
const largestSignature = 256 * 1024;
const largestEnvelope = 16 * 1024 ** 2;

function* placesOf(file: Buffer, marker: string, from: number): Generator<number> {
  let at = file.indexOf(marker, from);
  for (let tries = 0; at >= 0 && tries < mostTries; tries += 1) {
    yield at;
    at = file.indexOf(marker, at + 1);
  }
}

/** The first signature after the evidence. Earlier ones belong to the attached original, and later ones were appended. */
function findSignature(file: Buffer, after: number): Signature | null {
  for (const at of placesOf(file, '/ByteRange', after)) {
    const [, from, until, rest] =
      /^\/ByteRange\s*\[\s*0\s+(\d+)\s+(\d+)\s+(\d+)\s*\]/.exec(file.toString('latin1', at, at + 100)) ?? [];
    if (from) return { from: Number(from), until: Number(until), end: Number(until) + Number(rest) };
  }
  return null;
}

function checkSeal(file: Buffer, after: number): { faults: SealFault[]; certificates: Buffer[] } {
  const signature = findSignature(file, after);
  if (!signature) return { faults: [{ code: 'seal-missing' }], certificates: [] };
  const { from, until, end } = signature;
  const contents = until - from <= largestSignature ? file.toString('latin1', from, until) : '';
  // Bytes put in or taken out have moved the signature from where its range says.
  if (!contents.startsWith('<') || !contents.endsWith('>') || end > file.length)
    return { faults: [{ code: 'bytes-altered' }], certificates: [] };

  const hex = contents.slice(1, -1);
  const cms = readCms(Buffer.from(hex, 'hex'));
  const digest = createHash('sha256').update(file.subarray(0, from)).update(file.subarray(until, end)).digest('hex');
  const faults: SealFault[] = [];
  if (!cms?.holds || /[^\dA-F]/.test(hex)) faults.push({ code: 'seal-altered' });
  else if (cms.digest !== digest) faults.push({ code: 'bytes-altered' });
  if (end < file.length) faults.push({ code: 'bytes-appended', bytes: file.length - end });
  return { faults, certificates: cms?.holds ? cms.certificates : [] };
}

/** The original, from the attachment that comes before the evidence. */
export function originalIn(bytes: Uint8Array, { sha256, size }: Manifest['original']): Buffer | null {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const closing = '\nendstream';
  let end = file.lastIndexOf(envelopeEnds.opening);
  for (let tries = 0; tries < 4 && end > size; tries += 1) {
    end = file.lastIndexOf(closing, end - 1);
    const candidate = end >= size ? file.subarray(end - size, end) : null;
    if (candidate && sha256Of(candidate) === sha256) return candidate;
  }
  return null;
}

type Opened = { manifest: Manifest; keyFingerprint: string; events: SignedEvent[] };

function openEnvelope(file: Buffer, at: number): Opened | 'evidence-unreadable' | 'manifest-altered' {
  const end = file.indexOf(envelopeEnds.closing, at) + envelopeEnds.closing.length;
  if (end < at || end - at > largestEnvelope) return 'evidence-unreadable';
  try {
    const {
      manifest: signed,
      keyId,
      signature,
      events,
    } = envelopeShape.parse(JSON.parse(file.toString('utf8', at, end)));
    const manifest = manifestShape.safeParse(signed).data;
    const key = manifest?.keys.find(({ id }) => id === keyId);
    if (!manifest || !key || !signedBy(key, messageOf(signed), signature)) return 'manifest-altered';
    return { manifest, keyFingerprint: fingerprintOf(key), events };
  } catch {
    return 'evidence-unreadable';
  }
}

function factsOf(certificate: Buffer | undefined): CertificateFacts | null {
  try {
    return certificate ? describeCertificate(certificate) : null;
  } catch {
    return null;
  }
}

/**
 * Everything that is wrong with a sealed PDF. `trusted` lists the fingerprints of the keys that may have sealed it;
 * with null, it is checked only against the key that it carries, which anyone could have made.
 */
export function verifySeal(bytes: Uint8Array, trusted: readonly string[] | null): SealVerdict {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const unknown = { manifest: null, keyFingerprint: null, certificate: null, events: 0 };
  const at = file.lastIndexOf(envelopeEnds.opening);
  if (at < 0) return { ...unknown, faults: [{ code: 'not-sealed' }] };

  const { faults, certificates } = checkSeal(file, at);
  const certificate = factsOf(certificates[0]);
  const opened = openEnvelope(file, at);
  if (typeof opened === 'string') return { ...unknown, certificate, faults: [...faults, { code: opened }] };

  const { manifest, keyFingerprint, events } = opened;
  if (trusted && !trusted.includes(keyFingerprint)) faults.unshift({ code: 'foreign-key' });
  if (certificates.length > 0 && certificates.map(sha256Of).join() !== manifest.certificates.join())
    faults.push({ code: 'other-certificate' });
  if (!originalIn(file, manifest.original)) faults.push({ code: 'original-altered' });
  const expected = { subjectId: manifest.subject.id, documentSha256: manifest.original.sha256, head: manifest.head };
  faults.push(...checkChain(events, expected, manifest.keys));
  return { faults, manifest, keyFingerprint, certificate, events: events.length };
}

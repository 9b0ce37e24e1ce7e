import canonicalize from 'canonicalize';
import { z } from 'zod';
import { sha256Of } from '../evidence/check-chain.ts';
import { publicKeyShape, type SignedEvent, signedEventShape } from '../evidence/statement.ts';

const sheetSignerShape = z.object({
  name: z.string(),
  cpf: z.string(),
  /** In Portuguese, as it is printed: "Trabalhador", "Testemunha". */
  capacity: z.string(),
  /** `paper` is a signed paper copy, and `refused` a witnessed refusal. */
  outcome: z.enum(['signed', 'paper', 'refused']),
  level: z.enum(['simple', 'advanced']).nullable(),
  /** In Portuguese, as it is printed: "Código enviado por e-mail". */
  factor: z.string().nullable(),
  at: z.iso.datetime(),
  ip: z.string().nullable(),
  /** In Portuguese, such as who witnessed a refusal. */
  note: z.string().nullable().optional(),
});
export type SheetSigner = z.output<typeof sheetSignerShape>;

export const sheetShape = z.object({
  title: z.string(),
  company: z.object({ name: z.string(), taxId: z.string() }),
  /** From `issueVerificationCode`. */
  code: z.string(),
  /** From `verificationLink`; it goes into the QR code. */
  address: z.string(),
  signers: z.array(sheetSignerShape),
});
/** What the evidence pages say. */
export type EvidenceSheet = z.output<typeof sheetShape>;

export const manifestShape = z.object({
  subject: z.object({ kind: z.string(), id: z.string() }),
  sealedAt: z.iso.datetime(),
  /** `separate`: the original had a signature of its own, so this file holds it only as an attachment. */
  original: z.object({ sha256: z.string(), size: z.int(), separate: z.boolean() }),
  /** The hash of the last event. */
  head: z.string().nullable(),
  /** The SHA-256 of the seal's certificate, and then of those above it. */
  certificates: z.array(z.string()),
  keys: z.array(publicKeyShape),
  sheet: sheetShape,
});
export type Manifest = z.output<typeof manifestShape>;

const format = 'cracha-seal/1';

export const envelopeShape = z.object({
  format: z.literal(format),
  /** Kept as it was read, since that is what was signed. */
  manifest: z.record(z.string(), z.unknown()),
  keyId: z.string(),
  signature: z.string(),
  events: z.array(signedEventShape),
});

/** The text that the installation's key signs. Its prefix keeps it apart from everything else that the key signs. */
export const messageOf = (manifest: object): string => `${format}:${sha256Of(canonicalize(manifest) ?? '')}`;

export interface ManifestKey {
  currentId: string;
  sign(message: string): string;
}

/** JSON escapes every line break inside a string, so no name or message can imitate either end. */
export const envelopeEnds = { opening: `{\n  "format": "${format}"`, closing: '\n}\n' };

/** The text of the attachment that carries the evidence. */
export function writeEnvelope(manifest: Manifest, events: SignedEvent[], key: ManifestKey): string {
  const signature = key.sign(messageOf(manifest));
  return `${JSON.stringify({ format, manifest, keyId: key.currentId, signature, events }, null, 2)}\n`;
}

export const attachmentNames = { original: 'original.pdf', evidence: 'evidencias.json' };

import { z } from 'zod';
import { certificateShape } from '../seals/schemas.ts';

/** Enough for the largest sealed PDF. A larger bundle is checked with `cracha verify`. */
export const largestFileMegabytes = 60;

export const codeInput = z.object({ code: z.string().trim().min(1).max(40) });

/** What the portal holds today about a document, with its people masked. */
export const verifiedRecordShape = z
  .object({
    kind: z.string(),
    title: z.string(),
    company: z.string(),
    state: z.string(),
    inForce: z.boolean(),
    intact: z.boolean(),
    documentSha256: z.string(),
    sealedSha256: z.string().nullable(),
    people: z.array(z.object({ name: z.string(), cpf: z.string(), act: z.string(), at: z.iso.datetime().nullable() })),
  })
  .meta({ id: 'VerifiedRecord' });
export type VerifiedRecord = z.output<typeof verifiedRecordShape>;

export const fileCheckShape = z.object({
  kind: z.enum(['sealed-pdf', 'bundle', 'unknown']),
  /** Nothing was altered, and this installation signed it. */
  valid: z.boolean(),
  /** The first hundred. */
  faults: z.array(z.object({ code: z.string(), message: z.string() })),
  faultCount: z.int(),
  /** Of the file that was sent. */
  sha256: z.string(),
  // The rest is given only for a valid file.
  issuedAt: z.iso.datetime().nullable(),
  certificate: certificateShape.nullable(),
  files: z.int().nullable(),
  events: z.int().nullable(),
  /** Of those events, the ones whose words a taker's pack leaves out: only their signatures were checked. */
  withheldEvents: z.int().nullable(),
  /** The sections that a bundle says it was made without, in Portuguese. */
  omitted: z.array(z.string()),
  /** For a PDF that has only the evidence of an already signed document: that document's hash. */
  separateSha256: z.string().nullable(),
  /** Null for a bundle, and for a document that the portal no longer holds. */
  record: verifiedRecordShape.nullable(),
});
export type FileCheck = z.output<typeof fileCheckShape>;

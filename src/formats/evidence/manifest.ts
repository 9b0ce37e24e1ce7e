import { z } from 'zod';
import { sha256Of } from './check-chain.ts';
import { publicKeyShape, signedEventShape } from './statement.ts';

export const manifestPath = 'manifest.json';
export const signaturePath = 'manifest.sig';

/** What is signed. The prefix keeps the signature of an event from ever passing for that of a manifest. */
export const manifestMessage = (manifest: Uint8Array): string => `cracha-evidence-bundle-1:${sha256Of(manifest)}`;

export const manifestSignatureShape = z.object({ keyId: z.string(), key: z.string(), signature: z.string() });

export const chainFaultCodes = [
  'event-altered',
  'event-missing',
  'event-of-another-document',
  'event-unsigned',
  'unknown-key',
] as const;

const problemShape = z.object({
  code: z.enum([...chainFaultCodes, 'stored-file-changed', 'file-unavailable']),
  path: z.string(),
  sequence: z.int().optional(),
});
/** What was already wrong when the bundle was built. */
export type BuildProblem = z.output<typeof problemShape>;

export const manifestShape = z.object({
  format: z.literal('cracha-evidence-bundle-1'),
  title: z.string(),
  createdAt: z.iso.datetime(),
  issuer: z.string(),
  /** The current key first, and then those that signed older events. */
  keys: z.array(publicKeyShape).max(100),
  /** Sections that the asker had no permission for. */
  omitted: z.array(z.string()),
  problems: z.array(problemShape),
  files: z.array(z.object({ path: z.string(), size: z.int().min(0), sha256: z.string() })),
  chains: z.array(
    z.object({
      path: z.string(),
      subjectId: z.string(),
      documentSha256: z.string(),
      /** The file that has that hash, where the bundle holds it. */
      document: z.string().nullable(),
      length: z.int().min(0),
      head: z.string().nullable(),
      /** The places of the events whose statements are left out. */
      withheld: z.array(z.int()),
    }),
  ),
});
export type Manifest = z.output<typeof manifestShape>;

export const chainFileShape = z.object({
  events: z.array(
    z.union([signedEventShape, signedEventShape.extend({ statement: z.null(), type: z.string().optional() })]),
  ),
});
export type ChainFile = z.output<typeof chainFileShape>;

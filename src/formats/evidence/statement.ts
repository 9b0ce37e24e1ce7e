import { z } from 'zod';

/** What an event says. It is stored as canonical JSON, and that text is what gets hashed and signed. */
export const statementShape = z.object({
  format: z.literal(1),
  subject: z.object({ kind: z.string(), id: z.uuid() }),
  documentSha256: z.string(),
  sequence: z.int(),
  /** The hash of the event before; for the first, the document's. */
  previous: z.string(),
  type: z.string(),
  at: z.iso.datetime(),
  /** Null for the portal's own act, such as sealing. Someone who came by a link has no id. */
  person: z.object({ id: z.uuid().nullable(), name: z.string(), cpf: z.string() }).nullable(),
  role: z.string().nullable(),
  ip: z.string().nullable(),
  /** With the address, it tells apart the subscribers who share one. Unknown behind a proxy. */
  port: z.int().optional(),
  userAgent: z.string().nullable(),
  timeZone: z.string().nullable(),
  credential: z.object({ kind: z.string(), issuedBy: z.string().nullable(), issuedAt: z.iso.datetime() }).nullable(),
  message: z.string().nullable(),
  /** Only where the act came with files. */
  attachments: z.array(z.object({ id: z.uuid(), name: z.string(), sha256: z.string() })).optional(),
  /** What only this type of act has, such as the words accepted and the factor proved. */
  details: z.record(z.string(), z.union([z.string(), z.int(), z.boolean(), z.null()])).optional(),
});
export type Statement = z.output<typeof statementShape>;

/** An event as it is stored and as it travels: `hash` is the SHA-256 of `statement`, and its text is what is signed. */
export const signedEventShape = z.object({
  statement: z.string(),
  hash: z.string(),
  keyId: z.string(),
  signature: z.string(),
});
export type SignedEvent = z.output<typeof signedEventShape>;

/** An Ed25519 key of an installation: its 32 bytes in base64url. */
export const publicKeyShape = z.object({ id: z.string(), key: z.string() });
export type PublicKey = z.output<typeof publicKeyShape>;

import { z } from 'zod';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';

export const sealPermissions = {
  view: {
    id: 'seal.view',
    name: text(
      'Ver o selo e as chaves públicas',
      'See the seal and the public keys',
      'Ver el sello y las claves públicas',
    ),
    accessCode: 'digital-signature',
    heldBy: ['ADMIN'],
  },
} satisfies Record<string, Permission>;

export const certificateShape = z.object({
  subject: z.string(),
  issuer: z.string(),
  selfSigned: z.boolean(),
  validFrom: z.iso.datetime(),
  validUntil: z.iso.datetime(),
  sha256: z.string(),
});

export const publicKeysShape = z.object({
  keys: z.array(
    z.object({
      id: z.string(),
      algorithm: z.literal('Ed25519'),
      /** Its 32 bytes in base64url. */
      key: z.string(),
      /** The SHA-256 of those bytes. */
      fingerprint: z.string(),
      /** It signs what is new. The others check what is older. */
      current: z.boolean(),
    }),
  ),
});

export const sealShape = publicKeysShape.extend({
  /** What seals today. Null until the first seal makes one. */
  certificate: certificateShape.extend({ origin: z.enum(['operator', 'generated']), pem: z.string() }).nullable(),
  /** The operator's, when it is set but outside its dates. */
  lapsedCertificate: certificateShape.nullable(),
});
export type Seal = z.output<typeof sealShape>;

/** The public screen, with the code in the fragment, which no server log sees. */
export const verificationPath = (code: string): string => `/verificar#codigo=${code}`;

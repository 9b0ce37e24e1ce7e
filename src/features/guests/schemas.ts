import { z } from 'zod';
import { instantField, textField } from '../../platform/shared/fields.ts';

export const guestSessionInput = z.object({
  /** From the link. */
  accessToken: textField(200),
  accessCode: textField(40),
});

export const guestResumptionInput = z.object({
  kind: z.string().regex(/^[a-z-]{1,40}$/),
  /** From the link, where one was just opened: a session of any other pass is not taken up. */
  accessToken: textField(200).optional(),
});

export const guestSessionShape = z.object({
  /** For `Authorization: Bearer` on the routes under `/guest`, and on no others. */
  accessToken: z.string(),
  expiresAt: instantField,
  kind: z.string(),
  customer: z.object({ name: z.string(), privacyContact: z.string().nullable() }),
});
export type GuestSession = z.output<typeof guestSessionShape>;

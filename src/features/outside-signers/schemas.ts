import { z } from 'zod';
import { channels } from '../../platform/shared/channels.ts';
import { textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';

export const outsideSignerPermissions = {
  handOver: {
    id: 'signer-invitations.hand-over',
    name: text(
      'Ver e entregar em mãos o link e o código de signatários externos',
      "See an outside signer's link and code, to hand them over",
      'Ver y entregar en mano el enlace y el código de firmantes externos',
    ),
    accessCode: 'digital-signature',
    heldBy: ['RH'],
    grantableTo: ['GESTOR'],
  },
} satisfies Record<string, Permission>;

/** From its issue, and again from each time that its holder is called or their copy is sealed. */
export const passDays = 30;

const instant = z.iso.datetime();

export const guestSignerShape = z.object({
  name: z.string(),
  /** While true, the calls under `/guest/signings` answer 403 `PRIVACY_PENDING`. */
  privacyPending: z.boolean(),
});

export const invitationsQuery = pageQuery.extend({ search: textField(100).optional() });

/** One outsider's way into their documents of one batch. Its id is that of any of their places as a signer. */
export const invitationShape = z
  .object({
    id: z.uuid(),
    name: z.string(),
    /** Of the document that the id is a place in. */
    requestId: z.uuid(),
    title: z.string(),
    /** The newest that was not revoked. */
    pass: z
      .object({
        handedOverBy: z.string().nullable(),
        issuedAt: instant,
        expiresAt: instant,
        expired: z.boolean(),
        openedAt: instant.nullable(),
      })
      .nullable(),
  })
  .meta({ id: 'SignerInvitation' });
export type Invitation = z.output<typeof invitationShape>;

export const invitationDetailShape = invitationShape.extend({
  cpf: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  /** By which this installation can reach them. */
  channels: z.array(z.enum(channels)),
  /** Those that the caller follows, and how many of them wait for this signer. */
  documents: z.int(),
  pending: z.int(),
  privacyAcceptedAt: instant.nullable(),
  /** Why nothing can be done, where the permissions are not the reason. */
  obstacle: z.enum(['not-called', 'out-of-reach']).nullable(),
  can: z.object({ send: z.boolean(), handOver: z.boolean(), revoke: z.boolean() }),
});
export type InvitationDetail = z.output<typeof invitationDetailShape>;

export const passSentShape = z.object({ link: z.enum(channels), code: z.enum(channels) });
/** Given this once. */
export const handedOverShape = z.object({ link: z.string(), accessCode: z.string(), expiresAt: instant });

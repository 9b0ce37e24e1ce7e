import { z } from 'zod';
import { textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { roles } from '../../platform/shared/roles.ts';
import { text } from '../../rules/language.ts';

export const supportPermissions = {
  grant: {
    id: 'support.grant',
    name: text('Dar acesso ao suporte', 'Let support in', 'Dar acceso al soporte'),
    accessCode: 'access-group',
    heldBy: ['RH'],
  },
  enter: {
    id: 'support.enter',
    name: text('Entrar com um código de suporte', 'Enter with a support token', 'Entrar con un código de soporte'),
    accessCode: 'platform',
    heldBy: ['SUPORTE'],
  },
  ask: {
    id: 'support-requests.create',
    name: text('Abrir chamados de suporte', 'Open support requests', 'Abrir solicitudes de soporte'),
    accessCode: 'access-group',
    heldBy: ['RH'],
    whileSuspended: true,
  },
  answer: {
    id: 'support-requests.answer',
    name: text('Atender chamados de suporte', 'Answer support requests', 'Atender solicitudes de soporte'),
    accessCode: 'platform',
    heldBy: ['ADMIN', 'SUPORTE'],
  },
  viewRatings: {
    id: 'ratings.view',
    name: text('Ver as avaliações do sistema', 'See the system ratings', 'Ver las valoraciones del sistema'),
    accessCode: 'platform',
    heldBy: ['ADMIN'],
  },
} satisfies Record<string, Permission>;

const hoursField = z.int().min(1).max(72);

export const supportGrantInput = z.object({ reason: textField(250, 10), hours: hoursField.default(4) });

export const supportGrantShape = z
  .object({
    id: z.uuid(),
    reason: z.string(),
    state: z.enum(['waiting', 'in-use', 'expired', 'revoked']),
    grantedBy: z.string(),
    /** The one member of support whom the token serves, once it has been used. */
    usedBy: z.string().nullable(),
    createdAt: z.iso.datetime(),
    expiresAt: z.iso.datetime(),
    can: z.object({ revoke: z.boolean() }),
  })
  .meta({ id: 'SupportGrant' });

export const supportVisitInput = z.object({ token: textField(200) });

/** `open` waits for the desk, and `answered` for the customer. */
export const supportRequestStates = ['open', 'answered', 'closed'] as const;
export type SupportRequestState = (typeof supportRequestStates)[number];

export const supportSides = ['customer', 'desk'] as const;
export type SupportSide = (typeof supportSides)[number];

export const supportMessageInput = z.object({ message: textField(4000) });
export const supportAccessInput = z.object({ hours: hoursField });

export const supportRequestInput = z.object({
  subject: textField(120, 5),
  message: textField(4000, 10),
  /** With it, the request carries a support token that lasts this long. */
  accessHours: hoursField.nullable().default(null),
});

export const supportRequestsQuery = pageQuery.extend({
  state: z.enum(supportRequestStates).optional(),
  search: textField(100).optional(),
});

export const supportRequestShape = z
  .object({
    id: z.uuid(),
    number: z.int(),
    subject: z.string(),
    state: z.enum(supportRequestStates),
    customerName: z.string(),
    requesterName: z.string(),
    createdAt: z.iso.datetime(),
    updatedAt: z.iso.datetime(),
    closedBy: z.string().nullable(),
    /** The latest support token given for it. */
    access: supportGrantShape.pick({ state: true, usedBy: true, expiresAt: true }).nullable(),
    can: z.object({
      write: z.boolean(),
      close: z.boolean(),
      grantAccess: z.boolean(),
      revokeAccess: z.boolean(),
      enter: z.boolean(),
    }),
  })
  .meta({ id: 'SupportRequest' });

export const supportThreadShape = supportRequestShape.extend({
  messages: z.array(
    z.object({
      id: z.uuid(),
      side: z.enum(supportSides),
      authorName: z.string(),
      body: z.string(),
      createdAt: z.iso.datetime(),
    }),
  ),
});

export const ratingInput = z.object({
  score: z.int().min(1).max(5),
  comment: textField(1000).nullable().default(null),
});

export const ratingShape = z.object({
  id: z.uuid(),
  score: z.int(),
  comment: z.string().nullable(),
  role: z.enum(roles).nullable(),
  customerName: z.string(),
  day: z.string(),
});

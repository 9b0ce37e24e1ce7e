import { z } from 'zod';
import { fault, idField, periodField, textField } from '../../platform/shared/fields.ts';
import { isYear } from '../../rules/calendar.ts';
import { attachmentIdsField, attachmentShape } from '../attachments/schemas.ts';
import { lookShape } from '../companies/look.ts';

export const yearField = z.string().refine(isYear, fault('invalid'));

/** `archived` came in a history import: it asks for no confirmation, and is never payable. */
export const deliveryStates = ['unread', 'read', 'agreed', 'disputed', 'archived'] as const;
export type DeliveryState = (typeof deliveryStates)[number];

/** A correction supersedes a version, and undoing its import withdraws it. Neither loses it or its confirmation. */
export const standings = ['current', 'superseded', 'withdrawn'] as const;
export type Standing = (typeof standings)[number];

export const deliveryFilter = z.object({
  period: periodField.optional(),
  /** A name, CPF or registration. */
  search: textField().optional(),
  companyId: idField.optional(),
  workerId: idField.optional(),
  importId: idField.optional(),
  /** `pending` is unread or read; `unanswered` is a dispute that waits for HR. */
  state: z.enum([...deliveryStates, 'pending', 'unanswered']).optional(),
  hidden: z.stringbool().optional(),
  standing: z.enum([...standings, 'any']).default('current'),
});
export type DeliveryFilter = z.output<typeof deliveryFilter> & { variant?: string | undefined };

const confirmationShape = z.object({ agrees: z.boolean(), message: z.string().nullable(), at: z.iso.datetime() });

export const deliveryShape = z.object({
  id: z.uuid(),
  workerId: z.uuid(),
  contractId: z.uuid(),
  companyId: z.uuid(),
  name: z.string(),
  cpf: z.string(),
  registration: z.string().nullable(),
  companyName: z.string(),
  period: z.string(),
  /** 2 and up for an additional document of the same type and month. */
  sequence: z.int(),
  /** 2 and up for a correction. */
  version: z.int(),
  standing: z.enum(standings),
  hidden: z.boolean(),
  state: z.enum(deliveryStates),
  publishedAt: z.iso.datetime(),
  readAt: z.iso.datetime().nullable(),
  remindedAt: z.iso.datetime().nullable(),
  confirmation: confirmationShape.nullable(),
  /** When HR answered the latest dispute. */
  answeredAt: z.iso.datetime().nullable(),
  can: z.object({
    read: z.boolean(),
    agree: z.boolean(),
    dispute: z.boolean(),
    email: z.boolean(),
    hide: z.boolean(),
    remind: z.boolean(),
    answer: z.boolean(),
    correct: z.boolean(),
    seeEvidence: z.boolean(),
  }),
});

export const deliveryDetailShape = deliveryShape.extend({
  /** The employer and the worker as the document names them. */
  company: z.object({ name: z.string(), taxId: z.string() }),
  worker: z.object({ name: z.string(), cpf: z.string(), registration: z.string().nullable() }),
  look: lookShape,
  /** Whether its PDF is the payroll system's own pages, rather than one drawn here. */
  originalPages: z.boolean(),
  sha256: z.string(),
  /** With it anyone checks the worker's answer, at `/verificar`. Null until there is one. */
  verificationCode: z.string().nullable(),
  versions: z.array(
    z.object({
      id: z.uuid(),
      version: z.int(),
      standing: z.enum(standings),
      state: z.enum(deliveryStates),
      publishedAt: z.iso.datetime(),
    }),
  ),
  /** What the worker and HR said about this version, oldest first. Empty for a manager. */
  conversation: z.array(
    z.object({
      type: z.enum(['agreed', 'disputed', 'answered']),
      by: z.string(),
      at: z.iso.datetime(),
      message: z.string().nullable(),
      /** Only on a disagreement that has any. */
      attachments: z.array(attachmentShape).optional(),
    }),
  ),
});

export const messageField = textField(2000);

export const confirmationInput = z
  .object({ agrees: z.boolean(), message: textField(2000, 0).nullish() })
  .refine(({ agrees, message }) => agrees || Boolean(message), { path: ['message'], ...fault('required') });
/** For a kind that `takesAttachments`. */
export const confirmationWithFilesInput = confirmationInput
  .safeExtend({ attachmentIds: attachmentIdsField })
  .refine(({ agrees, attachmentIds }) => !agrees || attachmentIds.length === 0, {
    path: ['attachmentIds'],
    ...fault('invalid'),
  });
export type ConfirmationInput = z.output<typeof confirmationInput> & { attachmentIds?: string[] };

export const confirmationReceiptShape = confirmationShape.extend({ ip: z.string().nullable(), sha256: z.string() });

export const answerInput = z.object({ message: messageField });

const idsField = z.array(idField).min(1).max(200);
export const visibilityInput = z.object({ ids: idsField, hidden: z.boolean() });
/** Without `ids`, everything that the query's filter finds. */
export const remindersInput = z.object({ ids: idsField.optional() });
export const remindersShape = z.object({
  /** People reminded now. */
  reminded: z.int(),
  /** Of those, how many have no way in yet, and so need an invitation or a slip. */
  withoutAccess: z.int(),
  /** Documents left out because they were the subject of a reminder in the last twelve hours. */
  tooSoon: z.int(),
});

const count = z.int();
export const tallyShape = z.object({
  total: count,
  unread: count,
  read: count,
  agreed: count,
  disputed: count,
  unanswered: count,
  archived: count,
  hidden: count,
});
export const periodsShape = z.object({ items: z.array(tallyShape.extend({ period: z.string() })) });

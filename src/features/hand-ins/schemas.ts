import { z } from 'zod';
import { dayField, idField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { attachmentShape } from '../attachments/schemas.ts';
import { recipientsField } from '../documents/schemas.ts';

const accessCode = 'received-documents';

export const handInPermissions = {
  view: {
    id: 'hand-ins.view',
    name: text(
      'Abrir documentos pedidos e entregues',
      'Open documents asked for and handed in',
      'Abrir documentos pedidos y entregados',
    ),
    accessCode,
    heldBy: ['RH', 'GESTOR', 'EMPREGADO'],
    visitors: 'all',
  },
  follow: {
    id: 'hand-ins.follow',
    name: text(
      'Listar documentos pedidos e entregues',
      'List documents asked for and handed in',
      'Listar documentos pedidos y entregados',
    ),
    accessCode,
    heldBy: ['RH', 'GESTOR'],
    visitors: 'all',
  },
  ask: {
    id: 'hand-ins.ask',
    name: text(
      'Pedir documentos, cobrar e cancelar pedidos',
      'Ask for documents, remind and cancel',
      'Pedir documentos, recordar y cancelar pedidos',
    ),
    accessCode,
    heldBy: ['RH', 'GESTOR'],
  },
  review: {
    id: 'hand-ins.review',
    name: text(
      'Aprovar e devolver documentos entregues',
      'Approve and return documents handed in',
      'Aprobar y devolver documentos entregados',
    ),
    accessCode,
    heldBy: ['RH', 'GESTOR'],
  },
  own: {
    id: 'hand-ins.own',
    name: text(
      'Listar os próprios documentos pedidos e entregues',
      "List one's own documents, asked for and handed in",
      'Listar los documentos propios, pedidos y entregados',
    ),
    accessCode,
    heldBy: ['EMPREGADO'],
    visitors: 'all',
  },
  send: {
    id: 'hand-ins.send',
    name: text('Entregar os próprios documentos', "Hand in one's own documents", 'Entregar los documentos propios'),
    accessCode,
    heldBy: ['EMPREGADO'],
  },
} satisfies Record<string, Permission>;

/** `answered` waits for staff; `review` was returned to the worker. */
export const handInStates = ['pending', 'answered', 'review', 'approved', 'cancelled'] as const;
export type HandInState = (typeof handInStates)[number];
export const owedStates = ['pending', 'review'] as const satisfies HandInState[];
export const openStates = [...owedStates, 'answered'] as const satisfies HandInState[];

export const handInEventKinds = ['asked', 'answered', 'returned', 'approved', 'cancelled', 'reminded'] as const;
export type HandInEventKind = (typeof handInEventKinds)[number];

const noteField = textField(500).nullable().default(null);
const dueField = dayField.nullable().default(null);
const idsField = z.array(idField).min(1).max(200);
const filesField = z.array(idField).min(1).max(100);
const versionField = z.int().min(1).describe('Of the record that the caller was shown');
export const reasonField = textField(500, 3);

export const askInput = z.object({ recipients: recipientsField, typeId: idField, note: noteField, dueOn: dueField });
export const renewalInput = z.object({ documentIds: idsField });
export const askedShape = z.object({ asked: z.int(), alreadyAsked: z.int() });
export type Asked = z.output<typeof askedShape>;

export const answerInput = z.object({ attachmentIds: filesField, message: noteField });
export type Answer = z.output<typeof answerInput>;
export const unaskedInput = answerInput.extend({
  typeId: idField,
  contractId: idField.optional().describe('Needed only with more than one contract in force'),
});

const seenField = z.object({ id: idField, version: versionField });
export const approvalInput = z.object({
  items: z
    .array(seenField.extend({ expiresOn: dayField.nullable().default(null) }))
    .min(1)
    .max(200),
});
export const returnInput = z.object({
  items: z.array(seenField).min(1).max(200),
  reason: reasonField,
});
export const cancellationInput = z.object({ ids: idsField, reason: reasonField });
export const reminderInput = z.object({ ids: idsField });

export const handInsQuery = pageQuery.extend({
  search: textField().optional(),
  state: z.enum(handInStates).optional(),
  overdue: z.stringbool().optional(),
  typeId: idField.optional(),
  companyId: idField.optional(),
  workerId: idField.optional(),
  sourceId: idField.optional().describe('The issue of a kit that asked for them'),
});
export const ownHandInsQuery = pageQuery.extend({
  show: z.enum(['owed', 'sent']).optional().describe('Those still to hand in, or those handed in at least once'),
});

export const handInShape = z
  .object({
    id: z.uuid(),
    version: z.int(),
    state: z.enum(handInStates),
    type: z.object({ id: z.uuid(), name: z.string(), sensitive: z.boolean(), expires: z.boolean() }),
    contractId: z.uuid(),
    workerId: z.uuid(),
    workerName: z.string(),
    companyId: z.uuid(),
    companyName: z.string(),
    /** Null when the worker sent it unasked. */
    askedBy: z.string().nullable(),
    note: z.string().nullable(),
    dueOn: z.string().nullable(),
    overdue: z.boolean(),
    /** Why it was returned or cancelled, while it stands so. */
    reason: z.string().nullable(),
    /** The document that it was filed as. */
    documentId: z.uuid().nullable(),
    createdAt: z.iso.datetime(),
    changedAt: z.iso.datetime(),
    can: z.object({
      answer: z.boolean(),
      withdraw: z.boolean(),
      decide: z.boolean(),
      remind: z.boolean(),
      cancel: z.boolean(),
    }),
  })
  .meta({ id: 'HandIn' });
export type HandInView = z.output<typeof handInShape>;

export const handInDetailShape = handInShape
  .extend({
    attachments: z.array(attachmentShape),
    /** Oldest first. `by` is null for the portal's own reminders. */
    history: z.array(
      z.object({
        id: z.uuid(),
        kind: z.enum(handInEventKinds),
        by: z.string().nullable(),
        note: z.string().nullable(),
        at: z.iso.datetime(),
      }),
    ),
  })
  .meta({ id: 'HandInDetail' });
export type HandInDetail = z.output<typeof handInDetailShape>;

export const handInOptionsShape = z.object({
  types: z.array(z.object({ id: z.uuid(), name: z.string(), sensitive: z.boolean() })),
  contracts: z.array(z.object({ id: z.uuid(), companyName: z.string(), registration: z.string().nullable() })),
});
export type HandInOptions = z.output<typeof handInOptionsShape>;

export const renewableShape = z.object({
  /** The document's. */
  id: z.uuid(),
  typeName: z.string(),
  workerName: z.string(),
  expiresOn: z.string(),
});

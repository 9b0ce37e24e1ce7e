import { z } from 'zod';
import { idField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { attachmentShape } from '../attachments/schemas.ts';

/** None is open to a visitor, not even to read. */
export const ombudsmanPermissions = {
  report: {
    id: 'ombudsman.report',
    name: text('Enviar relatos à ouvidoria', 'Send reports to the ombudsman', 'Enviar reportes al canal de denuncias'),
    accessCode: 'ombudsman',
    heldBy: ['EMPREGADO'],
    whileSuspended: true,
  },
  handle: {
    id: 'ombudsman.handle',
    name: text('Ler e apurar os relatos', 'Read and handle reports', 'Leer y atender los reportes'),
    accessCode: 'ombudsman',
    heldBy: [],
    grantableTo: ['RH'],
    byAppointment: true,
  },
  appoint: {
    id: 'ombudsman.appoint',
    name: text(
      'Ver os responsáveis pela ouvidoria e nomeá-los (só o administrador principal nomeia)',
      'See and appoint the handlers of reports (only a main administrator appoints)',
      'Ver y nombrar a los responsables del canal (solo el administrador principal nombra)',
    ),
    accessCode: 'ombudsman',
    heldBy: ['RH'],
  },
} satisfies Record<string, Permission>;

export const categories = [
  'harassment',
  'sexual-harassment',
  'discrimination',
  'safety',
  'labour-rights',
  'fraud',
  'personal-data',
  'suggestion',
  'other',
] as const;
export type Category = (typeof categories)[number];

export const states = ['received', 'investigating', 'awaiting-author', 'concluded'] as const;
export type State = (typeof states)[number];

/** `answered` is for what had nothing to prove, such as a suggestion. */
export const outcomes = [
  'substantiated',
  'partly-substantiated',
  'unsubstantiated',
  'inconclusive',
  'answered',
] as const;
export type Outcome = (typeof outcomes)[number];

/** A `message` is the author's. The others are a handler's, and the author never sees a `note`. */
export const entryKinds = ['message', 'answer', 'note', 'move'] as const;
export type EntryKind = (typeof entryKinds)[number];

export const longestText = 10_000;
export const mostPdfPages = 20;
export const longestDelay = 3;

// What an author sends comes as JSON or, with files, as a multipart form, where a list is a repeated field.

export const filingInput = z.object({
  category: z.enum(categories),
  text: textField(longestText, 20),
  /** Handlers who must not see it. */
  hiddenFromIds: z.union([z.array(idField).max(50), idField.transform((id) => [id])]).default([]),
});
export type Filing = z.output<typeof filingInput>;

const channelField = z.string().max(100);
const codeField = textField(60);

export const namedReportInput = filingInput.extend({ companyId: idField });
export const anonymousReportInput = filingInput.extend({
  channel: channelField,
  /** Holds it back for some days, drawn at random, and keeps only the day on which it arrives. */
  delayed: z.union([z.boolean(), z.stringbool()]).default(false),
});
export const messageInput = z.object({ text: textField(longestText) });
export const channelInput = z.object({ channel: channelField });
export const codeInput = z.object({ code: codeField });
export const anonymousMessageInput = messageInput.extend({ code: codeField });
export const anonymousAttachmentInput = codeInput.extend({ attachmentId: idField });

export const moveInput = z.object({ state: z.enum(['investigating', 'awaiting-author']) });
export const conclusionInput = messageInput.extend({ outcome: z.enum(outcomes), version: z.int() });
export const appointmentInput = z.object({ appointed: z.boolean() });

export const reportsQuery = pageQuery.extend({
  search: textField().optional(),
  /** `waiting` is any whose author had the last word. */
  state: z.enum(['waiting', ...states]).optional(),
  category: z.enum(categories).optional(),
  companyId: idField.optional(),
});

export const channelShape = z
  .object({
    companyId: z.uuid(),
    companyName: z.string(),
    /** The same for everyone at the company. With it, anyone may report without signing in. */
    channel: z.string(),
    /** With none, the channel takes no report. */
    handlers: z.array(z.object({ id: z.uuid(), name: z.string() })),
  })
  .meta({ id: 'OmbudsmanChannel' });

export const receiptShape = z.object({ code: z.string(), receivedOn: z.string() });

const entryShape = z.object({
  id: z.uuid(),
  kind: z.enum(entryKinds),
  day: z.string(),
  text: z.string().nullable(),
  /** The state that it led to, where it changed it. */
  state: z.enum(states).nullable(),
  attachments: z.array(attachmentShape),
});

const standing = z.object({
  category: z.enum(categories),
  companyName: z.string(),
  state: z.enum(states),
  outcome: z.enum(outcomes).nullable(),
  receivedOn: z.string(),
});

const listed = standing.extend({ id: z.uuid(), protocol: z.string(), excerpt: z.string(), updatedOn: z.string() });

export const followedReportShape = standing
  .extend({
    /** False while a delay holds it back. */
    delivered: z.boolean(),
    /** Somebody can read it today. */
    attended: z.boolean(),
    entries: z.array(entryShape),
    can: z.object({ write: z.boolean() }),
  })
  .meta({ id: 'FollowedReport' });

export const ownSummaryShape = listed.extend({ answerUnread: z.boolean() });
export const ownReportShape = ownSummaryShape.extend(followedReportShape.shape);

export const summaryShape = listed.extend({
  /** Null for an anonymous one. */
  authorName: z.string().nullable(),
  awaitsHandler: z.boolean(),
});

export const reportShape = summaryShape
  .extend({
    version: z.int(),
    entries: z.array(entryShape.extend({ handlerName: z.string().nullable() })),
    /** The handlers whom its author left out. */
    hiddenFrom: z.array(z.string()),
    can: z.object({ answer: z.boolean(), investigate: z.boolean(), awaitAuthor: z.boolean(), conclude: z.boolean() }),
  })
  .meta({ id: 'OmbudsmanReport' });

export const handlersShape = z.object({
  /** For a main administrator, everyone who could be appointed; for others, those who are. */
  items: z.array(
    z.object({
      id: z.uuid(),
      name: z.string(),
      /** Null stands for every company. */
      companies: z.array(z.string()).nullable(),
      appointed: z.boolean(),
      blocked: z.boolean(),
    }),
  ),
  channels: z.array(channelShape),
  /** Open reports that nobody can read today. Null for whoever cannot appoint. */
  unattended: z.int().nullable(),
  can: z.object({ appoint: z.boolean() }),
});

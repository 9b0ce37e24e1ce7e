import { z } from 'zod';
import { dayField, idField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { documentCategories, documentShape, recipientsField } from '../documents/schemas.ts';
import { signersField } from '../signatures/schemas.ts';
import { askedFieldShape, templateLimits } from '../templates/schemas.ts';

const accessCode = 'my-model';

export const kitPermissions = {
  view: {
    id: 'kits.view',
    name: text('Ver kits e acompanhar emissões', 'See kits and follow their issues', 'Ver kits y seguir emisiones'),
    accessCode,
    heldBy: ['RH', 'GESTOR'],
    visitors: 'all',
  },
  manage: {
    id: 'kits.manage',
    name: text('Montar e excluir kits', 'Put together and delete kits', 'Armar y eliminar kits'),
    accessCode,
    heldBy: ['RH'],
  },
  issue: {
    id: 'kits.issue',
    name: text(
      'Emitir kits e modelos, e cancelar emissões',
      'Issue kits and templates, and cancel issues',
      'Emitir kits y plantillas, y cancelar emisiones',
    ),
    accessCode,
    heldBy: ['RH', 'GESTOR'],
  },
  own: {
    id: 'kits.own',
    name: text('Ver os próprios kits', "See one's own kits", 'Ver los kits propios'),
    accessCode,
    heldBy: ['EMPREGADO'],
    visitors: 'all',
  },
} satisfies Record<string, Permission>;

export const kitCategories = documentCategories;
export type KitCategory = (typeof kitCategories)[number];
const categoryField = z.enum(kitCategories);

/** What is asked of the worker. */
export const kitModes = ['sign', 'acknowledge', 'read'] as const;
export type KitMode = (typeof kitModes)[number];
const modeField = z.enum(kitModes);

export const mostTemplates = 20;
const kitTemplateField = z.object({ templateId: idField, mode: modeField });
export type KitTemplate = z.output<typeof kitTemplateField>;

export const kitInput = z.object({
  name: textField(80),
  category: categoryField,
  companyId: idField.nullable().default(null).describe('Null for every company'),
  templates: z.array(kitTemplateField).min(1).max(mostTemplates),
  signers: signersField.nullable().default(null).describe('Who signs beside the worker, unless an issue names others'),
  paperTypeIds: z.array(idField).max(20).default([]).describe('The types of the papers to ask the worker for'),
});
export type KitInput = z.output<typeof kitInput>;

export const kitsQuery = pageQuery.extend({
  category: categoryField.optional(),
  companyId: idField.optional().describe('Those for this company, or for all'),
});

export const kitShape = z
  .object({
    id: z.uuid(),
    name: z.string(),
    category: categoryField,
    companyId: z.uuid().nullable(),
    companyName: z.string().nullable(),
    templates: z.array(z.object({ templateId: z.uuid(), mode: modeField, name: z.string() })),
    signers: signersField.nullable(),
    /** What its templates need typed at each issue. */
    asked: z.array(askedFieldShape),
    papers: z.array(z.object({ typeId: z.uuid(), name: z.string() })),
    can: z.object({ edit: z.boolean(), issue: z.boolean() }),
  })
  .meta({ id: 'Kit' });
export type KitView = z.output<typeof kitShape>;

export const templateOptionShape = z.object({
  id: z.uuid(),
  name: z.string(),
  mode: modeField,
  companyId: z.uuid().nullable(),
  asked: z.array(askedFieldShape),
  can: z.object({ issue: z.boolean() }),
});

// No transforms: other features store an order and give it back in their answers.
const issueInputs = {
  askedValues: z
    .record(askedFieldShape.shape.key, textField(templateLimits.answer, 0).default(''))
    .default({})
    .describe("The templates' own fields, by key"),
  signers: signersField.nullable().default(null).describe("Null for the kit's own"),
};

/** For a feature that issues a kit as part of its own act. */
export const kitOrderInput = z.object({ kitId: idField, ...issueInputs });
export type KitOrder = z.output<typeof kitOrderInput>;

export const issueInput = z.object({
  recipients: recipientsField,
  kitId: idField.optional(),
  template: kitTemplateField.extend({ category: categoryField }).optional().describe('In place of a kit'),
  ...issueInputs,
  papersDueOn: dayField.nullable().default(null),
});

export const checkShape = z.object({
  workers: z.int(),
  documents: z.int(),
  stopped: z.int(),
  /** How many of the workers have had this kit or template before. */
  repeated: z.int(),
  /** The first hundred of those that would stop. */
  problems: z.array(
    z.object({
      contractId: z.uuid(),
      workerId: z.uuid(),
      workerName: z.string(),
      title: z.string(),
      reason: z.string(),
      fields: z.array(z.string()),
    }),
  ),
});
export type KitCheck = z.output<typeof checkShape>;

/** `waiting` was issued and waits for someone; `done` is read, acknowledged or signed; `abandoned` stopped and was given up. */
export const standings = ['queued', 'stopped', 'waiting', 'done', 'refused', 'abandoned', 'cancelled'] as const;
export type Standing = (typeof standings)[number];

export const issuesQuery = pageQuery.extend({
  category: categoryField.optional(),
  search: textField().optional().describe('A worker in it'),
  standing: z.enum(standings).optional().describe('Those with a document that stands so'),
});

export const issueShape = z
  .object({
    id: z.uuid(),
    title: z.string(),
    category: categoryField,
    issuedAt: z.iso.datetime(),
    issuedBy: z.string(),
    /** Like the counts, of what the caller reaches. */
    workers: z.int(),
    /** Where it has only one. */
    workerName: z.string().nullable(),
    total: z.int(),
    counts: z.object({
      queued: z.int(),
      stopped: z.int(),
      waiting: z.int(),
      done: z.int(),
      refused: z.int(),
      abandoned: z.int(),
      cancelled: z.int(),
    }),
    asksPapers: z.boolean(),
    cancellationReason: z.string().nullable(),
    can: z.object({ retry: z.boolean(), cancel: z.boolean() }),
  })
  .meta({ id: 'KitIssue' });
export type IssueView = z.output<typeof issueShape>;

export const issueDocumentsQuery = issuesQuery.omit({ category: true });

export const issueDocumentShape = z.object({
  id: z.uuid(),
  title: z.string(),
  mode: modeField,
  standing: z.enum(standings),
  workerId: z.uuid(),
  workerName: z.string(),
  /** Why it stopped, naming the fields that are missing. */
  reason: z.string().nullable(),
  /** Once issued. */
  documentId: z.uuid().nullable(),
});

export const stoppedInput = z.object({
  ids: z.array(idField).min(1).max(200).optional().describe('By default, all that stopped'),
});
export const issueCancellationInput = z.object({ reason: textField(500, 10) });

export const summaryShape = z.object({
  categories: z.array(
    z.object({ category: categoryField, kits: z.int(), unsigned: z.int(), unread: z.int(), stopped: z.int() }),
  ),
});

export const ownIssuesQuery = pageQuery.extend({ category: categoryField.optional() });
export const ownIssueShape = z.object({
  id: z.uuid(),
  title: z.string(),
  category: categoryField,
  issuedAt: z.iso.datetime(),
  documents: z.array(documentShape),
  papersOwed: z.int(),
});

import { z } from 'zod';
import { fault, idField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { documentModes } from '../documents/schemas.ts';
import { bodyField, bodyShape, fieldKeyField, fieldsIn } from './body.ts';
import { askedTypes } from './fields.ts';

export type { AskedField } from './fields.ts';

export const templatePermissions = {
  view: {
    id: 'templates.view',
    name: text('Ver modelos de documento', 'See document templates', 'Ver plantillas de documentos'),
    accessCode: 'my-model',
    heldBy: ['RH'],
    visitors: 'all',
  },
  manage: {
    id: 'templates.manage',
    name: text(
      'Criar, editar, testar e arquivar modelos',
      'Create, edit, preview and archive templates',
      'Crear, editar, probar y archivar plantillas',
    ),
    accessCode: 'my-model',
    heldBy: ['RH'],
  },
} satisfies Record<string, Permission>;

/** Sizes of type are in points; a placed value shrinks as far as `smallestType`. */
export const templateLimits = { asked: 20, placements: 300, answer: 2000, smallestType: 6, largestType: 36 };

export const templateModes = documentModes;
export const templateKinds = ['written', 'pdf'] as const;
export const templateStates = ['active', 'archived'] as const;

export const starterKeys = [
  'employment-contract',
  'trial-contract',
  'transport-voucher',
  'equipment-receipt',
  'termination-notice',
] as const;
export type StarterKey = (typeof starterKeys)[number];

const askedKeyField = z.string().regex(/^[\p{L}\p{N}-]{1,100}$/u);
export const questionShape = z.object({ key: askedKeyField, label: textField(60), type: z.enum(askedTypes) });
export const askedFieldShape = questionShape.extend({ optional: z.boolean() });

/** By key: a text, a day as `YYYY-MM-DD`, or centavos in digits. */
export const askedValuesField = z
  .record(
    askedKeyField,
    textField(templateLimits.answer, 0)
      .nullable()
      .transform((value) => value ?? ''),
  )
  .default({});
export type AskedValues = Readonly<Record<string, string>>;

const point = z.number().min(0).max(200_000);

/** In points from the top left corner of the page as it is seen: cropped, and turned. */
export const placementShape = z.object({
  field: fieldKeyField,
  page: z.int().min(1),
  left: point,
  top: point,
  right: point,
  bottom: point,
  size: z.number().min(templateLimits.smallestType).max(templateLimits.largestType).default(10),
  align: z.enum(['left', 'center', 'right']).default('left'),
});
export type Placement = z.output<typeof placementShape>;

const pdfContent = z.object({
  kind: z.literal('pdf'),
  /** An upload of the caller's, or the file of a template that they reach. */
  attachmentId: idField,
  placements: z.array(placementShape).max(templateLimits.placements),
});
const writtenContent = z.object({ kind: z.literal('written'), body: bodyField });

const hasDistinctKeys = (asked: { key: string }[]): boolean =>
  new Set(asked.map(({ key }) => key)).size === asked.length;

/** What a version fixes. */
export const designInput = z.object({
  name: textField(120),
  content: z.discriminatedUnion('kind', [writtenContent, pdfContent]),
  asked: z.array(questionShape).max(templateLimits.asked).refine(hasDistinctKeys, fault('repeated')).default([]),
  /** The fields that may stay blank. Any other stops a document for which it has no value. */
  optional: z.array(fieldKeyField).max(200).default([]),
});
export type Design = z.output<typeof designInput>;
export type Content = Design['content'];

/** Each once, in the order of their first use. */
export const fieldsUsedBy = (content: Content): string[] => [
  ...new Set(content.kind === 'written' ? fieldsIn(content.body) : content.placements.map(({ field }) => field)),
];

export const templateInput = designInput.extend({
  typeId: idField,
  mode: z.enum(templateModes).default('sign'),
  /** Null for every company. */
  companyId: idField.nullable().default(null),
  needsLegalReview: z.boolean().default(false),
});
export type TemplateInput = z.output<typeof templateInput>;

/** `version` is the newest that the editor knew of. */
export const templateEdit = templateInput.extend({ version: z.int().min(1) });

export const previewInput = designInput.extend({ contractId: idField, askedValues: askedValuesField });

export const templatesQuery = pageQuery.extend({
  search: textField().optional(),
  state: z.enum(templateStates).default('active'),
});

export const pageSizesShape = z.array(z.object({ width: z.number(), height: z.number() }));
export type PageSize = z.output<typeof pageSizesShape>[number];

export const listedTemplateShape = z.object({
  id: z.uuid(),
  name: z.string(),
  kind: z.enum(templateKinds),
  typeId: z.uuid(),
  typeName: z.string(),
  mode: z.enum(templateModes),
  companyId: z.uuid().nullable(),
  companyName: z.string().nullable(),
  /** The newest. */
  version: z.int(),
  asked: z.array(askedFieldShape),
  showsPay: z.boolean(),
  /** The permissions that the caller lacks to fill it. */
  lacks: z.array(z.string()),
  needsLegalReview: z.boolean(),
  archived: z.boolean(),
  can: z.object({ edit: z.boolean(), duplicate: z.boolean(), archive: z.boolean(), restore: z.boolean() }),
});

export const templateShape = listedTemplateShape.extend({
  /** The version that was asked for. */
  design: z.object({
    number: z.int(),
    name: z.string(),
    content: z.discriminatedUnion('kind', [writtenContent.extend({ body: bodyShape }), pdfContent]),
    asked: z.array(questionShape),
    optional: z.array(z.string()),
    /** An uploaded PDF's. */
    pages: pageSizesShape,
  }),
  versions: z.array(z.object({ number: z.int(), authorName: z.string(), createdAt: z.iso.datetime() })),
});

export const previewShape = z.object({
  /** In base 64. Every page is marked as a preview. */
  pdf: z.string(),
  pages: z.int(),
  /** Names of fields. Either list would stop the real document. */
  missing: z.array(z.string()),
  tooLong: z.array(z.string()),
});

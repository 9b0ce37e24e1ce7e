import { z } from 'zod';
import { fault, idField } from '../../platform/shared/fields.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { isPeriod, isYear } from '../../rules/calendar.ts';
import { text } from '../../rules/language.ts';
import { deliveryFilter } from '../deliveries/schemas.ts';

/** None of these reaches a document by itself: each also takes the permissions of the document's kind. */
export const downloadPermissions = {
  folders: {
    id: 'document-folders.view',
    name: text('Ver documentos em pastas', 'Browse documents in folders', 'Ver documentos en carpetas'),
    accessCode: 'worker',
    heldBy: ['RH'],
    visitors: 'all',
  },
  batch: {
    id: 'batch-downloads.create',
    name: text('Baixar documentos em lote', 'Download documents in batch', 'Descargar documentos en lote'),
    accessCode: 'batch-download',
    heldBy: ['RH'],
  },
  link: {
    id: 'download-links.create',
    name: text(
      'Compartilhar documentos por link com senha',
      'Share documents by a link with a password',
      'Compartir documentos por enlace con contraseña',
    ),
    accessCode: 'worker',
    heldBy: ['RH', 'EMPREGADO'],
  },
  email: {
    id: 'deliveries.email',
    name: text(
      'Enviar documentos ao e-mail do trabalhador',
      "Send documents to the worker's e-mail",
      'Enviar documentos al correo del trabajador',
    ),
    accessCode: 'worker',
    heldBy: ['RH'],
  },
} satisfies Record<string, Permission>;

export const archiveHours = 48;
export const mostInBatch = 50_000;

/** The segment under which a kind's routes stand, such as `payslips`. */
const kindField = z.string().regex(/^[a-z-]{1,40}$/);
export const yearOrMonthField = z.string().refine((value) => isPeriod(value) || isYear(value), fault('invalid-period'));

/** How the address of the viewer or the print page names a document. */
export const documentAddress = z.object({ kind: kindField, id: idField });

export const documentKindsShape = z.object({
  items: z.array(
    z.object({
      path: z.string(),
      name: z.string(),
      variantField: z.string(),
      variants: z.record(z.string(), z.string()),
      can: z.object({ view: z.boolean(), follow: z.boolean() }),
    }),
  ),
});

export const foldersQuery = z.object({ kind: kindField, companyId: idField.optional() });
export const foldersShape = z.object({
  companies: z.array(z.object({ id: z.uuid(), name: z.string(), total: z.int() })),
  /** Those of the company, where one is given; newest first. A yearly document's period is its year. */
  periods: z.array(z.object({ period: z.string(), total: z.int() })),
});

export const archiveFormats = ['zip', 'pdf'] as const;
export type ArchiveFormat = (typeof archiveFormats)[number];

/** Strict, since a filter that went unheeded would put more people's pay in the file than was asked for. */
export const batchInput = z.strictObject({
  kind: kindField,
  format: z.enum(archiveFormats).default('zip'),
  /** Without `ids`, everything that the filter finds. A year takes in its months. */
  filter: z
    .strictObject({
      ...deliveryFilter.shape,
      period: yearOrMonthField.optional(),
      variant: z.string().max(40).optional(),
    })
    .prefault({}),
  ids: z.array(idField).min(1).max(1000).optional(),
});
export type BatchRequest = z.output<typeof batchInput>;

export const archiveStates = ['waiting', 'building', 'ready', 'failed', 'expired'] as const;
export type ArchiveState = (typeof archiveStates)[number];
export const archiveFailures = ['rights-changed', 'nothing-left', 'error'] as const;
export type ArchiveFailure = (typeof archiveFailures)[number];

export const archiveShape = z
  .object({
    id: z.uuid(),
    title: z.string(),
    format: z.enum(archiveFormats),
    state: z.enum(archiveStates),
    failure: z.enum(archiveFailures).nullable(),
    done: z.int(),
    /** Zero until it has been counted. */
    total: z.int(),
    /** How many of the total could not be made. The file names them. */
    missing: z.int(),
    /** In bytes. */
    size: z.int().nullable(),
    createdAt: z.iso.datetime(),
    expiresAt: z.iso.datetime().nullable(),
  })
  .meta({ id: 'Archive' });
export type ArchiveSummary = z.output<typeof archiveShape>;

export const linkInput = z.object({ days: z.int().min(1).max(30).default(7) });

/** `suspended`: its document is hidden, withdrawn or corrected, or its maker may no longer share it. */
export const linkStates = ['active', 'suspended', 'expired', 'revoked'] as const;
export type LinkState = (typeof linkStates)[number];

export const linkShape = z.object({
  id: z.uuid(),
  state: z.enum(linkStates),
  makerName: z.string(),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
  openings: z.int(),
});

/** The address and the password are given this once. */
export const newLinkShape = z.object({
  id: z.uuid(),
  url: z.string(),
  password: z.string(),
  expiresAt: z.iso.datetime(),
});

export const linkOpeningInput = z.object({ token: z.string().min(1).max(200), password: z.string().min(1).max(200) });

export const emailSentShape = z.object({ to: z.string() });

import { z } from 'zod';
import { idField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { type Text, text } from '../../rules/language.ts';
import { deliveryStates, standings } from '../deliveries/schemas.ts';
import { documentShape } from '../documents/schemas.ts';
import { yearOrMonthField } from '../downloads/schemas.ts';
import { handInShape } from '../hand-ins/schemas.ts';

export const workerFilePermissions = {
  /** It reaches no document by itself: each part of the file also takes its own permission. */
  view: {
    id: 'worker-files.view',
    name: text('Ver o prontuário do trabalhador', "See a worker's whole file", 'Ver el legajo del trabajador'),
    accessCode: 'worker',
    heldBy: ['RH'],
    visitors: 'all',
  },
  stores: {
    id: 'document-stores.view',
    name: text(
      'Ver o volume de documentos de cada organização',
      "See each organisation's volume of documents",
      'Ver el volumen de documentos de cada organización',
    ),
    accessCode: 'platform',
    heldBy: ['ADMIN'],
  },
} satisfies Record<string, Permission>;

export const workerFileQuery = z.object({
  year: z
    .string()
    .regex(/^\d{4}$/)
    .optional()
    .describe('By default, the latest that has anything'),
});

export const workerFileShape = z.object({
  id: z.uuid(),
  name: z.string(),
  cpf: z.string(),
  /** Those that the caller reaches, newest first. */
  contracts: z.array(
    z.object({
      id: z.uuid(),
      companyName: z.string(),
      registration: z.string().nullable(),
      admissionDate: z.string().nullable(),
      terminationDate: z.string().nullable(),
    }),
  ),
  /** Newest first. */
  years: z.array(z.object({ year: z.string(), total: z.int() })),
  /** The year of `documents` and `deliveries`. Null while the file is empty. */
  year: z.string().nullable(),
  documents: z.array(documentShape),
  deliveries: z.array(
    z.object({
      /** The segment under which the kind's routes stand, such as `payslips`. */
      kind: z.string(),
      name: z.string(),
      can: z.object({ view: z.boolean() }),
      items: z.array(
        z.object({
          id: z.uuid(),
          title: z.string(),
          companyName: z.string(),
          state: z.enum(deliveryStates),
          standing: z.enum(standings),
          answeredAt: z.iso.datetime().nullable(),
          hidden: z.boolean(),
        }),
      ),
    }),
  ),
  /** Documents of any year whose expiry date still matters, soonest first. */
  expiries: z.array(documentShape),
  /** What the worker owes, or has sent and nobody has reviewed. */
  handIns: z.array(handInShape),
  can: z.object({
    openDocuments: z.boolean(),
    openHandIns: z.boolean(),
    send: z.boolean(),
    ask: z.boolean(),
    bundle: z.boolean(),
  }),
});
export type WorkerFile = z.output<typeof workerFileShape>;

export const folders = ['all', 'templates', 'admission', 'rescission', 'sent', 'other'] as const;
export type Folder = (typeof folders)[number];

export const folderNames: Record<Folder, Text> = {
  all: text('Pasta de documentos', 'Document folders', 'Carpeta de documentos'),
  templates: text('Gerados de modelos', 'Made from templates', 'Generados con plantillas'),
  admission: text('Documentos de admissão', 'Admission documents', 'Documentos de admisión'),
  rescission: text('Documentos de rescisão', 'Termination documents', 'Documentos de rescisión'),
  sent: text('Documentos enviados', 'Documents sent', 'Documentos enviados'),
  other: text('Outros documentos', 'Other documents', 'Otros documentos'),
};

const place = {
  folder: z.enum(folders).default('all'),
  companyId: idField.optional(),
  /** When it was issued. A year takes in its months. */
  period: yearOrMonthField.optional(),
  search: textField().optional(),
};
export const folderTreeQuery = z.object({ folder: place.folder, companyId: place.companyId });
export const folderDocumentsQuery = pageQuery.extend(place);

/** Strict, since a filter that went unheeded would put more people's papers in the file than was asked for. */
export const folderDownloadInput = z.strictObject({
  ...place,
  /** Health papers and their like stay out unless they are asked for. */
  withSensitive: z.boolean().default(false),
});
export type FolderDownload = z.output<typeof folderDownloadInput>;
export type FolderPlace = Omit<FolderDownload, 'withSensitive'>;

export const documentStoresQuery = pageQuery.extend({ search: textField().optional() });
export const documentStoreShape = z.object({
  /** The customer's. */
  id: z.uuid(),
  name: z.string(),
  /** Everything on record: uploads, attachments, imported and sealed files. */
  files: z.int(),
  bytes: z.int(),
  kinds: z.array(z.object({ id: z.string(), name: z.string(), total: z.int() })),
  /** Null keeps deleted labour records with no end. */
  retentionYears: z.int().nullable(),
  legalHolds: z.int(),
  heldSince: z.iso.datetime().nullable(),
});
export type DocumentStore = z.output<typeof documentStoreShape>;

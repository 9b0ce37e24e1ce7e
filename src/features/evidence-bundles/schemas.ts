import { z } from 'zod';
import { dayField, idField, periodField, textField } from '../../platform/shared/fields.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';

/** None of these reaches a record by itself: each section also takes its own permissions. */
export const bundlePermissions = {
  create: {
    id: 'evidence-bundles.create',
    name: text('Gerar dossiês de evidências', 'Build evidence bundles', 'Generar expedientes de evidencias'),
    accessCode: 'evidence',
    heldBy: ['RH'],
  },
  own: {
    id: 'evidence-bundles.own',
    name: text('Gerar o próprio dossiê', "Build one's own evidence bundle", 'Generar el propio expediente'),
    accessCode: 'evidence',
    heldBy: ['EMPREGADO'],
    whileSuspended: true,
  },
  takerPack: {
    id: 'taker-packs.create',
    name: text(
      'Gerar o pacote mensal do tomador',
      "Build a taker's monthly pack",
      'Generar el paquete mensual del tomador',
    ),
    accessCode: 'evidence',
    heldBy: ['RH'],
  },
} satisfies Record<string, Permission>;

/** A megabyte is a million bytes, which also fits a limit that counts 1,048,576. */
export const volumeMegabytes = { least: 1, usual: 10, most: 50 };
/** With it, documents come as numbered PDF volumes of at most this size. */
const volumeField = z.number().min(volumeMegabytes.least).max(volumeMegabytes.most).optional();

/** Without `from`, since the first record; without `to`, up to the last. */
export const ownBundleInput = z.strictObject({
  from: dayField.optional(),
  to: dayField.optional(),
  volumeMegabytes: volumeField,
});
export const bundleInput = ownBundleInput.extend({ workerId: idField });
export type BundleInput = z.output<typeof bundleInput>;

export const takerPackInput = z.strictObject({ takerId: idField, period: periodField, volumeMegabytes: volumeField });
export type TakerPackInput = z.output<typeof takerPackInput>;

export const gapKinds = [
  'no-payslip',
  'no-mirror',
  'no-benefit-receipt',
  'unconfirmed',
  'disputed',
  'unsigned',
] as const;
export type GapKind = (typeof gapKinds)[number];

export const bundleContentsShape = z.object({
  sections: z.array(z.string()),
  /** What is left out for lack of permission, or because its module is off. */
  omitted: z.array(z.string()),
});
export type BundleContents = z.output<typeof bundleContentsShape>;

export const takersQuery = z.object({ search: textField().optional() });
export const takersShape = z.object({
  items: z.array(z.object({ id: z.uuid(), name: z.string(), companyName: z.string() })),
});

export const takerChecklistQuery = z.object({ takerId: idField, period: periodField });
export const takerChecklistShape = bundleContentsShape.extend({
  /** By name. */
  contracts: z.array(
    z.object({
      id: z.uuid(),
      workerId: z.uuid(),
      name: z.string(),
      registration: z.string().nullable(),
      /** The days at the taker. None for someone who only has a document issued under it. */
      spans: z.array(z.object({ from: z.string(), to: z.string() })),
      gaps: z.array(z.object({ kind: z.enum(gapKinds), name: z.string(), title: z.string().nullable() })),
    }),
  ),
});
export type TakerChecklist = z.output<typeof takerChecklistShape>;

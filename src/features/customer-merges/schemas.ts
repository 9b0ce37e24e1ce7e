import { z } from 'zod';
import { idField, textField } from '../../platform/shared/fields.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';

export const mergePermission = {
  id: 'customer-merges.merge',
  name: text('Unificar clientes', 'Merge customers', 'Unificar clientes'),
  accessCode: 'platform',
  heldBy: ['ADMIN'],
} satisfies Permission;

/** The account of the customer that stays. */
export const mergeQuery = z.object({ targetAccountId: idField });

export const mergeInput = mergeQuery.extend({
  reason: textField(300, 5),
  /** The name of the customer that goes, typed out. */
  confirmation: textField(),
});
export type MergeInput = z.output<typeof mergeInput>;

const sideShape = z.object({ accountId: z.uuid(), name: z.string() });

const findingShape = z.object({
  code: z.string(),
  message: z.string(),
  /** What it is about: the first twenty. */
  items: z.array(z.string()),
  moreItems: z.int(),
});

export const mergePreviewShape = z
  .object({
    source: sideShape,
    target: sideShape,
    moves: z.object({
      companies: z.int(),
      people: z.int(),
      contracts: z.int(),
      deliveries: z.int(),
      files: z.int(),
      /** Every row, those above included. */
      records: z.int(),
    }),
    /** Conflicts that stop the merge, each with what to do. */
    stops: z.array(findingShape),
    /** Conflicts that the merge settles, each with how. */
    settled: z.array(findingShape),
    can: z.object({ merge: z.boolean() }),
  })
  .meta({ id: 'CustomerMergePreview' });
export type MergePreview = z.output<typeof mergePreviewShape>;

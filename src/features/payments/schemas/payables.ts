import { z } from 'zod';
import { dayField, idField, periodField, textField } from '../../../platform/shared/fields.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { checkShape, named, tally } from './fields.ts';
import { documentKinds } from './states.ts';

export const payablesQuery = z.object({
  kind: z.enum(documentKinds).optional(),
  companyId: idField.optional(),
  /** Without it: from three months ago on. */
  period: periodField.optional(),
});

/** The published documents of one company, month and type. */
export const payableGroupShape = z
  .object({
    kind: z.enum(documentKinds),
    company: named,
    period: z.string(),
    /** The sheet type or the benefit type. */
    variant: z.string(),
    title: z.string(),
    documents: z.int(),
    /** In no batch yet. It counts people. */
    open: tally,
    /** Paid beyond what the documents now say. */
    overpaid: tally,
  })
  .meta({ id: 'PayableGroup' });
export type PayableGroup = z.infer<typeof payableGroupShape>;

export const documentGroup = z.object({
  kind: z.enum(documentKinds),
  companyId: idField,
  period: periodField,
  variant: textField(40),
});
export type DocumentGroup = z.output<typeof documentGroup>;

export const payableStandings = ['open', 'failed', 'in-batch', 'paid', 'overpaid', 'nothing-due'] as const;
export const payableItemsQuery = documentGroup.extend({
  ...pageQuery.shape,
  search: textField().optional(),
  standing: z.enum(payableStandings).optional(),
});
export const payableItemShape = z
  .object({
    /** The document's. For a document that was paid and has since been withdrawn, the one that was paid. */
    id: z.uuid(),
    name: z.string(),
    taxId: z.string(),
    due: z.int(),
    /** Paid, or in a batch. */
    covered: z.int(),
    /** Below zero when overpaid. */
    open: z.int(),
    standing: z.enum(payableStandings),
  })
  .meta({ id: 'PayableItem' });
export type PayableItem = z.infer<typeof payableItemShape>;

/** The figures are of the whole group, whatever the filters and the page. */
export const payableItemsShape = pageOf(payableItemShape).extend({
  /** The amount is what is open or overpaid, and for the other standings what is paid or in a batch. */
  byStanding: z.array(tally.extend({ standing: z.enum(payableStandings) })),
  /** Open documents of which a part is already paid or in a batch. */
  differences: z.int(),
});

export const dateCheckQuery = z.object({
  /** Today by default. */
  day: dayField.optional(),
  /** For monthly salaries, which have a legal deadline. */
  salaryPeriod: periodField.optional(),
});
export const dateCheckShape = z.object({
  checks: z.array(checkShape),
  /** The first day, from the one given and from today, on which banks pay. */
  suggestedDate: z.string(),
  fifthWorkingDay: z.string().nullable(),
});

export const boletoQuery = z.object({ line: textField(80) });
export const boletoReadingShape = z.object({
  barcode: z.string(),
  bankNumber: z.string(),
  bankName: z.string().nullable(),
  /** Null where the boleto leaves it open. */
  amount: z.int().nullable(),
  dueDate: z.string().nullable(),
  /** It is paid, or in a batch. */
  taken: z.boolean(),
});

import { z } from 'zod';
import { dayField, idField, moneyField, periodField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';

export const deductionPermissions = {
  view: {
    id: 'deductions.view',
    name: text(
      'Ver e baixar os descontos da associação',
      "See and download the association's deductions",
      'Ver y descargar los descuentos de la asociación',
    ),
    accessCode: 'association',
    heldBy: ['RH', 'ASSEMAT'],
  },
  manage: {
    id: 'deductions.manage',
    name: text(
      'Gerar arquivos de descontos e registrar repasses',
      'Make deduction files and record transfers',
      'Generar archivos de descuentos y registrar transferencias',
    ),
    accessCode: 'association',
    heldBy: ['ASSEMAT'],
  },
} satisfies Record<string, Permission>;

/** `partial`: some lines have no payslip yet. `different`: all have, and some are not what was asked. */
export const fileStates = ['awaiting', 'partial', 'reconciled', 'different'] as const;
export type FileState = (typeof fileStates)[number];
export const fileFilters = [...fileStates, 'unsettled'] as const;

export const lineKinds = ['dues', 'loan'] as const;
export type LineKind = (typeof lineKinds)[number];

export const lineStates = ['waiting', 'deducted', 'short', 'missed', 'over'] as const;
export type LineState = (typeof lineStates)[number];

export const filesQuery = pageQuery.extend({ period: periodField.optional(), state: z.enum(fileFilters).optional() });
export const linesQuery = pageQuery.extend({
  search: textField(100, 0).optional(),
  state: z.enum(lineStates).optional(),
});
export type LinesQuery = z.output<typeof linesQuery>;

const reason = textField(500, 5);
export const fileInput = z.object({ partnerId: idField, period: periodField });
export const resultInput = z.object({ deducted: moneyField.min(0).max(100_000_000), reason });
/** `amount` is what the file showed as owed, so that nothing that has changed since is settled unseen. */
export const transferInput = z.object({ amount: moneyField, paidOn: dayField, reason });

export const fileShape = z
  .object({
    id: z.uuid(),
    partnerId: z.uuid(),
    companyName: z.string(),
    period: z.string(),
    state: z.enum(fileStates),
    asked: z.int(),
    deducted: z.int(),
    /** What the employer has yet to pass on. Below zero, what it passed on in excess. */
    owed: z.int(),
  })
  .meta({ id: 'DeductionFile' });

export const fileDetailShape = fileShape
  .extend({
    /** Deducted beyond the dues, or from someone with no loan: the employer's to return. */
    kept: z.int(),
    transfers: z.array(
      z.object({
        id: z.uuid(),
        amount: z.int(),
        paidOn: z.string(),
        /** Both null when it was paid from a balance. */
        recordedByName: z.string().nullable(),
        reason: z.string().nullable(),
      }),
    ),
    can: z.object({ remake: z.boolean(), settle: z.boolean() }),
  })
  .meta({ id: 'DeductionFileDetail' });
export type FileDetail = z.output<typeof fileDetailShape>;

export const lineShape = z
  .object({
    id: z.uuid(),
    name: z.string(),
    registration: z.string().nullable(),
    kind: z.enum(lineKinds),
    itemCode: z.string(),
    asked: z.int(),
    /** For termination pay: the most of it that may be taken. */
    limitShare: z.string().nullable(),
    deducted: z.int().nullable(),
    state: z.enum(lineStates),
    /** Who gave the amount, where no payslip did. */
    enteredByName: z.string().nullable(),
    can: z.object({ enter: z.boolean() }),
  })
  .meta({ id: 'DeductionLine' });
export type Line = z.output<typeof lineShape>;

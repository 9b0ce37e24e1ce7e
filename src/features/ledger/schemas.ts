import { z } from 'zod';
import { periodField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';

export const statementFilter = z.object({ period: periodField.optional() });
export type StatementFilter = z.output<typeof statementFilter>;
export const statementQuery = pageQuery.extend(statementFilter.shape);

export const statementLineShape = z
  .object({
    id: z.uuid(),
    transactionId: z.uuid(),
    kind: z.string(),
    description: z.string(),
    at: z.iso.datetime(),
    day: z.string(),
    /** Negative for what left. */
    amount: z.int(),
    /** After this line. */
    balance: z.int(),
  })
  .meta({ id: 'StatementLine' });
export type StatementLine = z.output<typeof statementLineShape>;

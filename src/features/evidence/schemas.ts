import { z } from 'zod';
import { type Statement, statementShape } from '../../formats/evidence/statement.ts';

export type SealedFile = NonNullable<Statement['attachments']>[number];

export const evidenceShape = z
  .object({
    documentSha256: z.string(),
    /** Every link and signature was checked just now, and holds. */
    intact: z.boolean(),
    events: z.array(statementShape.extend({ hash: z.string(), keyId: z.string(), signature: z.string() })),
  })
  .meta({ id: 'Evidence' });
export type Evidence = z.output<typeof evidenceShape>;

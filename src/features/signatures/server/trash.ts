import { max } from 'drizzle-orm';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { attachmentLinks } from '../../attachments/server/index.ts';
import { trashTable } from '../../trash/server/index.ts';
import { words } from '../locales/server.ts';
import { signaturePapers, signatureRequests, signatureSigners } from './tables.ts';

export const signaturesInTrash: Offer[] = [
  trashTable({
    table: signatureRequests,
    rules: [
      [signatureRequests.fileId, 'sustains'],
      [signatureRequests.sealedFileId, 'sustains'],
    ],
    async summarize(context, keys) {
      const [last] = await context.db
        .select({ actedAt: max(signatureSigners.actedAt) })
        .from(signatureSigners)
        .where(ofCustomer(context, signatureSigners, anyOf(signatureSigners.requestId, keys)));
      const contents = [{ name: words.counted, count: keys.length }];
      // It is a labour record from the moment that anybody has answered it.
      return last?.actedAt
        ? { contents, retained: true, lastYear: Number(dayOf(last.actedAt).slice(0, 4)) }
        : { contents };
    },
  }),
  attachmentLinks(signaturePapers),
];

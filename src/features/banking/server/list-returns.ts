import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { explainCodes } from '../../../formats/cnab/codes.ts';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { mapPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { type importSummaryShape, recordsQuery } from '../../imports/schemas.ts';
import { findImport, listRecords, readImports, readProblems } from '../../imports/server/index.ts';
import { imports } from '../../imports/server/tables.ts';
import { bankingPermissions, bankReturnShape, bankReturnSummaryShape, returnLineShape } from '../schemas.ts';
import { bankReturnImport } from './return-kind.ts';

function present(
  { actor }: ActorContext,
  source: z.input<typeof importSummaryShape>,
): z.input<typeof bankReturnSummaryShape> {
  const review = source.state === 'awaiting-approval' && may(actor, bankingPermissions.importReturns);
  return { ...source, appliedAt: source.publishedAt, can: { review, apply: review && source.counts.ready > 0 } };
}

export const listReturnsRoute = route({
  method: 'GET',
  path: '/bank-returns',
  summary: 'The return files that were sent in, newest first',
  access: bankingPermissions.viewReturns,
  query: pageQuery,
  response: pageOf(bankReturnSummaryShape),
  handle: async (context, { query }) =>
    mapPage(await readImports(context, query, eq(imports.kind, bankReturnImport.id)), (one) => present(context, one)),
});

export const showReturnRoute = route({
  method: 'GET',
  path: '/bank-returns/:id',
  summary: 'One return file, with its progress, counts and problems',
  access: bankingPermissions.viewReturns,
  params: idParams,
  response: bankReturnShape,
  async handle(context, { params }) {
    const { id } = await findImport(context, params.id, bankReturnImport);
    const source = found((await readImports(context, { limit: 1 }, eq(imports.id, id))).items[0]);
    const problems = await readProblems(context, id, { limit: 100 });
    return { ...present(context, source), problems: problems.items, problemCount: problems.total ?? 0 };
  },
});

export const listReturnLinesRoute = route({
  method: 'GET',
  path: '/bank-returns/:id/lines',
  summary: "A return's lines: what the bank said of each, and what applying it does",
  access: bankingPermissions.viewReturns,
  params: idParams,
  query: recordsQuery,
  response: pageOf(returnLineShape),
  handle: (context, { params, query }) =>
    listRecords(context, bankReturnImport, {
      importId: params.id,
      query,
      present({ record: { service, reference, name, amount, state, effectiveDate, bank, codes } }) {
        const explained = explainCodes(bank, codes, service).map((sentence, at) => ({
          code: codes[at] ?? '',
          explanation: sentence[context.language],
        }));
        return { service, reference, name, amount, bankState: state, effectiveDate, codes: explained };
      },
    }),
});

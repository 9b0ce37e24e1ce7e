import { eq, type SQL, sql } from 'drizzle-orm';
import { type DescribedProblem, describeProblem, type Problem } from '../../../formats/problem.ts';
import type { Context } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { type Page, type PageQuery, pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { importPermissions, importProblemShape } from '../schemas.ts';
import { findImport } from './find-import.ts';
import { importProblemRows } from './tables.ts';

/** The place before the file's own problems, for the one that is ours. */
const ownPosition = -1;

export function problemsOf(context: Context, importId: string, ...conditions: (SQL | undefined)[]): SQL {
  return ofCustomer(context, importProblemRows, eq(importProblemRows.importId, importId), ...conditions);
}

export function addProblems(context: Context, importId: string, problems: Problem[], from: number): Promise<void> {
  return insertMany(
    context,
    importProblemRows,
    problems.map((problem, at) => ({ id: newId(), importId, position: from + at, problem })),
  );
}

/** Puts a failure of the import itself at the top of its problems, or with null takes it away. */
export async function setFailure(context: Context, importId: string, failure: Problem | null): Promise<void> {
  await context.db
    .delete(importProblemRows)
    .where(problemsOf(context, importId, sql`${importProblemRows.position} = ${ownPosition}`));
  if (failure) await addProblems(context, importId, [failure], ownPosition);
}

export async function readProblems(
  context: Context,
  importId: string,
  query: PageQuery,
): Promise<Page<DescribedProblem>> {
  const page = await readPage(context, query, [[importProblemRows.position, 'asc']], ({ cursor, after }) =>
    context.db
      .select({ cursor, problem: importProblemRows.problem })
      .from(importProblemRows)
      .where(problemsOf(context, importId, after))
      .$dynamic(),
  );
  return mapPage(page, ({ problem }) => describeProblem(problem, context.language));
}

export const listProblemsRoute = route({
  method: 'GET',
  path: '/imports/:id/problems',
  summary: 'Everything wrong with the file, errors first',
  access: importPermissions.view,
  params: idParams,
  query: pageQuery,
  response: pageOf(importProblemShape),
  handle: async (context, { params, query }) => readProblems(context, (await findImport(context, params.id)).id, query),
});

import { between, eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { type Page, type PageQuery, wholePage } from '../../../platform/shared/paging.ts';
import { firstDayOf, lastDayOf } from '../../../rules/calendar.ts';
import type { DatasetColumn } from '../../reports/server/index.ts';
import { words } from '../locales/server.ts';
import type { StatementFilter, StatementLine } from '../schemas.ts';
import { itsTransaction } from './post.ts';
import { ledgerEntries, ledgerTransactions } from './tables.ts';

/** Newest first. An account that was never opened has an empty one. */
export async function statementOf(
  context: Context,
  accountId: string | null | undefined,
  query: PageQuery & StatementFilter,
): Promise<Page<StatementLine>> {
  if (!accountId) return wholePage([]);
  const { id, transactionId, amount, balance, sequence } = ledgerEntries;
  const { kind, description, at, day } = ledgerTransactions;
  const inPeriod = query.period ? between(day, firstDayOf(query.period), lastDayOf(query.period)) : undefined;
  const page = await readPage(context, query, [[sequence, 'desc']], ({ cursor, after }) =>
    context.db
      .select({ cursor, id, transactionId, amount, balance, kind, description, at, day })
      .from(ledgerEntries)
      .innerJoin(ledgerTransactions, itsTransaction)
      .where(ofCustomer(context, ledgerEntries, eq(ledgerEntries.accountId, accountId), inPeriod, after))
      .$dynamic(),
  );
  return mapPage(page, (line) => ({
    ...line,
    at: line.at.toISOString(),
    description: line.description[context.language],
  }));
}

/** For the `Dataset` that exports a statement. */
export const statementColumns: DatasetColumn<StatementLine>[] = [
  { header: words.day, type: 'day', width: 12, value: (line) => line.day },
  { header: words.description, type: 'text', width: 60, value: (line) => line.description },
  { header: words.amount, type: 'money', width: 16, value: (line) => line.amount },
  { header: words.balance, type: 'money', width: 16, value: (line) => line.balance },
];

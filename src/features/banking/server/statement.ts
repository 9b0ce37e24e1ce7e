import type { ActorContext } from '../../../platform/server/context.ts';
import { Slot } from '../../../platform/server/feature.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { dayOf, firstDayOf, lastDayOf } from '../../../rules/calendar.ts';
import type { Text } from '../../../rules/language.ts';
import { sum } from '../../../rules/money.ts';
import { accountStatementShape, bankingPermissions, statementQuery } from '../schemas.ts';
import { findPayingAccount, type PayingAccount } from './find-account.ts';

export interface StatementLine {
  /** Unique among the source's lines. */
  id: string;
  day: string;
  description: Text;
  /** Negative for what left. */
  amount: number;
}

/** What moved between two days, both included. A month comes in one answer, and shows nobody's pay: give a line to a batch and day. */
export type StatementSource = (
  context: ActorContext,
  account: PayingAccount,
  days: { from: string; to: string },
) => Promise<StatementLine[]>;

export const statementSources = new Slot<StatementSource>();

export const accountStatementRoute = route({
  method: 'GET',
  path: '/paying-accounts/:id/statement',
  summary: "What left and entered the account through the portal in a month; it is not the bank's statement",
  access: bankingPermissions.viewAccounts,
  params: idParams,
  query: statementQuery,
  response: accountStatementShape,
  async handle(context, { params, query: { period = dayOf(context.now).slice(0, 7) } }) {
    const account = await findPayingAccount(context, params.id);
    const lines: StatementLine[] = [];
    for (const [at, source] of statementSources.in(context.services).entries()) {
      const given = await source(context, account, { from: firstDayOf(period), to: lastDayOf(period) });
      for (const line of given) lines.push({ ...line, id: `${at}.${line.id}` });
    }
    lines.sort((one, other) => other.day.localeCompare(one.day) || other.id.localeCompare(one.id));
    return {
      moneyIn: sum(lines.map(({ amount }) => Math.max(0, amount))),
      moneyOut: sum(lines.map(({ amount }) => Math.max(0, -amount))),
      items: lines.map((line) => ({ ...line, description: line.description[context.language] })),
    };
  },
});

import { eq, getTableColumns, max, type SQL, sql } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { centavos } from '../../../rules/money.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { type InstructionState, instructionShape, instructionsQuery, programmePermissions } from '../schemas.ts';
import { withCustomerNames } from './customers.ts';
import { cardInstructions, cardIssuerFiles } from './tables.ts';

type Order =
  | { kind: 'block' | 'unblock' }
  | { kind: 'credit'; transferId: string; amount: number }
  | { kind: 'withdrawal'; transferId: string; amount: number; authorId: string }
  | { kind: 'replacement'; newSerial: number; newLastFour: string };

interface NamedCard {
  id: string;
  serial: number;
  lastFour: string | null;
  companyName: string;
}

const { fileId, kind, recovered } = cardInstructions;

const conditions: Record<InstructionState, SQL> = {
  waiting: sql`${fileId} is null`,
  filed: sql`${fileId} is not null and ${kind} <> 'withdrawal'`,
  unconfirmed: sql`${fileId} is not null and ${kind} = 'withdrawal' and ${recovered} is null`,
  confirmed: sql`${recovered} is not null`,
};

export const instructionsIn = (operator: Context, state: InstructionState): SQL | undefined =>
  ofCustomer(operator, cardInstructions, conditions[state]);

function stateOf(row: typeof cardInstructions.$inferSelect): InstructionState {
  if (row.fileId === null) return 'waiting';
  if (row.kind !== 'withdrawal') return 'filed';
  return row.recovered === null ? 'unconfirmed' : 'confirmed';
}

/** Every customer waits on this one, so it is taken last: after the cards' and the ledger's. */
export const lockInstructions = (operator: Context): Promise<void> => takeTurn(operator, 'card-instructions');

/** Called at a customer, in the transaction of the act, which so is in the next file or never happened. */
export function instructIssuer(context: Context, card: NamedCard, order: Order): Promise<void> {
  return atOperator(context, async (operator) => {
    await lockInstructions(operator);
    const [last] = await operator.db
      .select({ number: max(cardInstructions.number) })
      .from(cardInstructions)
      .where(ofCustomer(operator, cardInstructions));
    await operator.db.insert(cardInstructions).values({
      ...order,
      amount: 'amount' in order ? centavos(order.amount) : null,
      customerId: operator.customerId,
      number: (last?.number ?? 0) + 1,
      holderId: context.customerId,
      companyName: card.companyName,
      cardId: card.id,
      serial: card.serial,
      lastFour: found(card.lastFour),
      createdAt: context.now,
    });
  });
}

export const listInstructionsRoute = route({
  method: 'GET',
  path: '/card-programme/instructions',
  summary: "What the issuer must do to every customer's cards, oldest first",
  access: programmePermissions.view,
  query: instructionsQuery,
  response: pageOf(instructionShape),
  async handle(context, { query }) {
    const page = await readPage(context, query, [[cardInstructions.number, 'asc']], ({ cursor, after }) =>
      context.db
        .select({ cursor, ...getTableColumns(cardInstructions), fileNumber: cardIssuerFiles.number })
        .from(cardInstructions)
        .leftJoin(cardIssuerFiles, ofCustomer(context, cardIssuerFiles, eq(cardIssuerFiles.id, fileId)))
        .where(ofCustomer(context, cardInstructions, query.state && conditions[query.state], after))
        .$dynamic(),
    );
    const confirms = may(context.actor, programmePermissions.instruct);
    const items = (await withCustomerNames(context, page.items)).map((row) => ({
      ...row,
      state: stateOf(row),
      createdAt: row.createdAt.toISOString(),
      can: { confirm: confirms && stateOf(row) === 'unconfirmed' },
    }));
    return { ...page, items };
  },
});

import { and, eq, getTableColumns, inArray, or, type SQL, sql } from 'drizzle-orm';
import { type Actor, inScope } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { registrationKey } from '../../../rules/identity.ts';
import { fill } from '../../../rules/language.ts';
import type { CardState } from '../../card-programme/schemas.ts';
import { companies } from '../../companies/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { accountsOf, type LedgerAccount, openAccounts } from '../../ledger/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse, words } from '../locales/server.ts';
import { cards } from './tables.ts';

export type Card = typeof cards.$inferSelect & {
  companyName: string;
  personId: string | null;
  holderName: string | null;
  registration: string | null;
  terminationDate: string | null;
};
export type FundedCard = Card & { balance: number; account: LedgerAccount | undefined };

const accountKind = 'card';

export const isInUse = inArray(cards.state, ['active', 'blocked']);

export const cardsInScope = (actor: Actor): SQL =>
  inScope(actor, { customerId: cards.customerId, companyId: cards.companyId, personId: contracts.workerId });

/** Whatever changes a card or its balance takes this before reading it, and before the ledger's locks. */
export const lockCards = (context: Context): Promise<void> => takeTurn(context, 'cards');

export function selectCards(context: Context, where: SQL | undefined, cursor: SQL<string[]> = sql`null`) {
  const { workerId: personId, registration, terminationDate } = contracts;
  const holder = { personId, holderName: people.name, registration, terminationDate };
  return context.db
    .select({ cursor, ...getTableColumns(cards), companyName: companies.name, ...holder })
    .from(cards)
    .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, cards.companyId)))
    .leftJoin(contracts, ofCustomer(context, contracts, eq(contracts.id, cards.contractId)))
    .leftJoin(people, ofCustomer(context, people, eq(people.id, contracts.workerId)))
    .where(ofCustomer(context, cards, where))
    .$dynamic();
}

export async function withBalances(context: Context, rows: readonly Card[]): Promise<FundedCard[]> {
  const accounts = await accountsOf(
    context,
    accountKind,
    rows.map(({ id }) => id),
  );
  return rows.map((card) => ({
    ...card,
    account: accounts.get(card.id),
    balance: accounts.get(card.id)?.balance ?? 0,
  }));
}

/** Gives a way to each of them, which answers 404 for one out of the actor's reach. */
export async function findCards(context: ActorContext, ids: string[]): Promise<(id: string) => FundedCard> {
  const rows = await selectCards(context, and(cardsInScope(context.actor), anyOf(cards.id, ids)));
  const reached = new Map((await withBalances(context, rows)).map((card) => [card.id, card]));
  return (id) => found(reached.get(id));
}

export const findCard = async (context: ActorContext, id: string): Promise<FundedCard> =>
  (await findCards(context, [id]))(id);

export async function lockCard(context: ActorContext, id: string): Promise<FundedCard> {
  await lockCards(context);
  return findCard(context, id);
}

export const serialOf = ({ serial }: Pick<Card, 'serial'>): { serial: string } => ({ serial: String(serial) });

export const isOneOf = (card: Card, ...states: CardState[]): boolean => states.includes(card.state);

export function requireCard(card: Card, allowed: boolean): void {
  if (!allowed) throw refuse('CARD_MOVED_ON', serialOf(card));
}

/** Never its worker: this stays on other people's statements. */
export const nameOf = (context: Context, card: Card): string => fill(words.cardNamed, serialOf(card))[context.language];

export const holderLeft = (context: Context, { terminationDate }: Pick<Card, 'terminationDate'>): boolean =>
  terminationDate !== null && terminationDate < dayOf(context.now);

/** In the order given. */
export const openCardAccounts = (context: Context, some: readonly Card[]): Promise<LedgerAccount[]> =>
  openAccounts(
    context,
    some.map((card) => ({
      kind: accountKind,
      ownerId: card.id,
      companyId: card.companyId,
      name: nameOf(context, card),
      guarded: true,
    })),
  );

/** Not by CPF, which finance does not see here and could otherwise guess digit by digit. */
export const matchesHolder = (search: string | undefined): SQL | undefined =>
  search ? or(hasWords(people.foldedName, search), eq(contracts.registrationKey, registrationKey(search))) : undefined;

export function matchesCard(search: string | undefined): SQL | undefined {
  if (!search || !/^\d{1,12}$/.test(search)) return matchesHolder(search);
  return or(matchesHolder(search), eq(cards.serial, Number(search)), eq(cards.lastFour, search));
}

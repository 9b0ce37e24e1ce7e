import { eq } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import { balancesInScope, transfer } from '../../balances/server/index.ts';
import { confirmWithdrawal, fileInstructions } from '../../card-programme/server/index.ts';
import { cardInstructions } from '../../card-programme/server/tables.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { blockCard } from './block.ts';
import { selectCards } from './cards.ts';
import { candidatesOf, linkCards } from './link.ts';
import { loadCards } from './load.ts';
import { cards } from './tables.ts';

type End = { kind: string; id: string };

const move = (context: ActorContext, from: End, to: End, amount: number, note: string): Promise<string> =>
  transfer(context, { idempotencyKey: newId(), from, to, amount, note });

/**
 * Three of the factory's workers have cards. The first, Dandara, and the second are loaded; the third is blocked.
 * The second has one withdrawal confirmed in part, one to confirm, and a credit that waits for a file.
 */
export async function fillCards({ cast, as }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) return;
  const acting = (role: Role) => as(found(cast.people.find(({ account }) => account?.role === role)), role);
  const [finance, admin] = [await acting('FINANCEIRO'), await acting('ADMIN')];
  const { card, benefits, transferId } = await finance.transaction(async (context) => {
    const stock = await selectCards(context, undefined).orderBy(cards.serial).limit(3);
    const { companyId } = found(stock[0]);
    const candidates = await candidatesOf(context, companyId);
    const first = cast.people.find(({ account }) => account?.role === 'EMPREGADO')?.name;
    const workers = candidates.toSorted((one, other) => Number(other.name === first) - Number(one.name === first));
    const links = ['4821', '0417', '7356'].map((lastFour, at) => ({
      cardId: found(stock[at]).id,
      contractId: found(workers[at]).id,
      lastFour,
    }));
    await linkCards(context, links);

    const balance = (await balancesInScope(context)).find((one) => one.companyId === companyId && !one.general);
    await loadCards(context, {
      idempotencyKey: newId(),
      balanceId: found(balance).id,
      description: 'Auxílio-alimentação',
      lines: links.slice(0, 2).map(({ cardId }) => ({ cardId, amount: 60_000 })),
      repeatsId: null,
    });
    await blockCard(context, found(links[2]).cardId, 'Perdido a caminho do trabalho');

    const card = { kind: 'card', id: found(links[1]).cardId };
    const benefits = { kind: 'balance', id: found(balance).id };
    const transferId = await move(context, card, benefits, 15_000, 'Dias de afastamento');
    await move(context, card, benefits, 6000, 'Carga feita a mais');
    return { card, benefits, transferId };
  });
  await admin.transaction(async (context) => {
    await fileInstructions(context);
    const [withdrawal] = await context.db
      .select({ id: cardInstructions.id })
      .from(cardInstructions)
      .where(ofCustomer(context, cardInstructions, eq(cardInstructions.transferId, transferId)));
    await confirmWithdrawal(context, found(withdrawal).id, { recovered: 11_250, reason: 'Relatório do emissor' });
  });
  await finance.transaction((context) => move(context, benefits, card, 8000, 'Plantão de sábado'));
}

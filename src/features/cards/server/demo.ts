import { newId } from '../../../platform/server/database/columns.ts';
import { found } from '../../../platform/server/refusal.ts';
import { balancesInScope } from '../../balances/server/index.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { blockCard } from './block.ts';
import { selectCards } from './cards.ts';
import { candidatesOf, linkCards } from './link.ts';
import { loadCards } from './load.ts';
import { cards } from './tables.ts';

/** Three of the factory's workers have cards. The first, Dandara, and the second are loaded; the third is blocked. */
export async function fillCards({ cast, as }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) return;
  const finance = await as(found(cast.people.find(({ account }) => account?.role === 'FINANCEIRO')), 'FINANCEIRO');
  await finance.transaction(async (context) => {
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
  });
}

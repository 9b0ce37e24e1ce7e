import { newId } from '../../../platform/server/database/columns.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import { applyDemoReturn, payingAccountsOf } from '../../banking/server/index.ts';
import { findOwnBoleto, nameCollectingAccount, remitBoletos } from '../../boletos/server/index.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { addBalance } from './balance-routes.ts';
import { balancesInScope } from './balances.ts';
import { askForFunding, fundingKind } from './fund.ts';
import { transfer } from './transfer.ts';

const address = {
  ...{ street: 'Rua do Exemplo', streetNumber: '100', complement: null, district: 'Centro' },
  ...{ city: 'São Paulo', state: 'SP', zip: '01310100' },
};

/** The factory ends with R$ 15.000 in its general balance and R$ 5.000 in "Benefícios". */
export async function fillBalances({ cast, as }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) return;
  const acting = (role: Role) => as(found(cast.people.find(({ account }) => account?.role === role)), role);
  const [finance, admin] = [await acting('FINANCEIRO'), await acting('ADMIN')];
  const balances = await finance.transaction(balancesInScope);
  const [factory, services] = cast.companies.map(
    ({ name }) => balances.find(({ companyName }) => companyName === name)?.id,
  );
  const companyId = found(factory);

  await admin.transaction(async (context) => {
    const [account] = await payingAccountsOf(context, companyId);
    await nameCollectingAccount(context, fundingKind.id, found(account).id);
  });
  const { reference } = await finance.transaction(async (context) => {
    const ask = (balanceId: string, method: 'boleto' | 'pix', amount: number): Promise<string> =>
      askForFunding(context, { idempotencyKey: newId(), balanceId, method, amount, address, debtIds: [] });
    const toBePaid = await ask(companyId, 'boleto', 2_000_000);
    await ask(found(services), 'pix', 150_000);
    await ask(companyId, 'boleto', 750_000);
    return findOwnBoleto(context, fundingKind, toBePaid);
  });
  const [remittance] = await admin.transaction(remitBoletos);
  await applyDemoReturn(finance, found(remittance).id, { [reference]: '06', '*': '02' });

  await finance.transaction(async (context) => {
    const { id } = await addBalance(context, { companyId, name: 'Benefícios' });
    const ends = { from: { kind: 'balance', id: companyId }, to: { kind: 'balance', id } };
    await transfer(context, { ...ends, idempotencyKey: newId(), amount: 500_000, note: 'Reserva para os cartões' });
  });
}

import { newId } from '../../../platform/server/database/columns.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { balancesInScope } from '../../balances/server/index.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { acceptOrder, shipOrder } from './fulfil-order.ts';
import { placeOrder } from './place-order.ts';
import { addRange } from './ranges.ts';
import { setTerms } from './terms.ts';

/** The factory has received ten cards, and the services company waits for twenty. */
export async function fillProgramme({ cast, as }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) return;
  const acting = (role: Role) => as(found(cast.people.find(({ account }) => account?.role === role)), role);
  const [finance, admin] = [await acting('FINANCEIRO'), await acting('ADMIN')];

  await admin.transaction(async (context) => {
    const fees = { issueFee: 850, replacementFee: 1200, loadFee: 90 };
    await setTerms(context, { validFrom: dayOf(context.now), ...fees, loadLimit: 300_000 });
    await addRange(context, { name: 'Primeiro lote', firstSerial: 100_001, lastSerial: 100_500 });
  });
  const first = await finance.transaction(async (context) => {
    const balances = await balancesInScope(context);
    const order = (at: number, quantity: number): Promise<{ id: string }> => {
      const { companyId } = found(balances.find(({ companyName }) => companyName === cast.companies[at]?.name));
      const deliverTo = 'Rua do Exemplo, 100, Centro, São Paulo/SP, CEP 01310-100. A/C Financeiro';
      return placeOrder(context, { idempotencyKey: newId(), companyId, quantity, deliverTo });
    };
    const received = await order(0, 10);
    await order(1, 20);
    return received;
  });
  await admin.transaction(async (context) => {
    await acceptOrder(context, first.id, null);
    await shipOrder(context, first.id, 'AA123456785BR');
  });
}

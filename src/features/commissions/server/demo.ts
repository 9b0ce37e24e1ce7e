import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { demoAdministrator } from '../../plans/server/index.ts';
import { payCommissions } from './pay.ts';
import { commissions } from './tables.ts';

/** The bakery's paid invoices have earned them. The oldest is paid, and the others are owed. */
export async function fillCommissions(stage: DemoStage): Promise<void> {
  if (stage.cast === demoCustomers[0]) return;
  await (await demoAdministrator(stage)).transaction(async (context) => {
    const [oldest] = await context.db
      .select()
      .from(commissions)
      .where(ofCustomer(context, commissions))
      .orderBy(commissions.earnedOn);
    if (oldest)
      await payCommissions(context, {
        commissionIds: [oldest.id],
        paidOn: oldest.earnedOn,
        note: 'Pix para a conta da revenda',
      });
  });
}

import type { Context } from '../../../platform/server/context.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { mainAdministrators } from '../../access/server/index.ts';
import { readAccount } from '../../customer-accounts/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { type Notice, notify } from '../../notifications/server/index.ts';

/** The operator is not told what it decided itself. */
export async function tellCustomer(context: Context, accountId: string, notice: Notice, day: string): Promise<void> {
  const { managedCustomerId } = await readAccount(context, accountId);
  if (managedCustomerId === context.customerId) return;
  await atCustomer(context, managedCustomerId, async (there) => {
    const mains = (await mainAdministrators(there)).filter(({ role, login }) => role === 'RH' && login === 'active');
    const letter = { link: '/rh/invoices', values: { day: formatDay(day) } };
    await notify(
      there,
      notice,
      mains.map(({ personId }) => ({ personId, ...letter })),
    );
  });
}

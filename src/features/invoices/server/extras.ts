import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { insertNew } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import type { Prices } from '../../../rules/billing/terms.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { centavos } from '../../../rules/money.ts';
import { atOperator } from '../../boletos/server/index.ts';
import type { ExtraKind } from '../schemas.ts';
import { ownBilling } from './own-account.ts';
import { invoiceExtras } from './tables.ts';

const prices: Record<ExtraKind, (terms: Prices) => number> = { 'custom-report': (terms) => terms.customReportPrice };

/** At the using customer. Null where it costs nothing: no contract is in force, or the plan includes it. */
export async function priceOfExtra(context: Context, kind: ExtraKind): Promise<number | null> {
  const terms = (await ownBilling(context))?.contract?.terms;
  return (terms && prices[kind](terms)) || null;
}

export interface Extra {
  /** Names this use, such as a report's id. A key is charged once. */
  key: string;
  kind: ExtraKind;
  /** The operator reads it on the invoice, so it names no worker. */
  description: string;
}

/** At the using customer. Puts it on the next invoice at today's price, and gives what this call charged. */
export async function chargeExtra(context: Context, { key, kind, description }: Extra): Promise<number | null> {
  const amount = await priceOfExtra(context, kind);
  if (amount === null) return null;
  const extra = {
    ...{ id: newId(), billedCustomerId: context.customerId, key: `${context.customerId} ${kind} ${key}` },
    ...{ kind, description, amount: centavos(amount), usedOn: dayOf(context.now) },
  };
  return atOperator(context, async (operator) => {
    if ((await insertNew(operator, invoiceExtras, [extra])).size === 0) return null;
    await audit(operator, { action: 'invoice.extra-charged', after: { amount } });
    return amount;
  });
}

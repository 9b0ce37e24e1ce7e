import { inArray, or } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { attachmentLinks } from '../../attachments/server/index.ts';
import { deliveries } from '../../deliveries/server/tables.ts';
import { countedAs, deletionProposed, type Moving, trashTable } from '../../trash/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse, words } from '../locales/server.ts';
import { inState } from './select.ts';
import { paymentBatches, paymentReceipts, payments } from './tables.ts';

/** Payments stay when their worker or document goes. Their company could be made again, and would then pay again. */
async function keepMoneyRecords(context: Context, going: Moving): Promise<void> {
  const isRecord = inArray(paymentBatches.state, ['approved', 'sent', 'recorded']);
  const records = ofCustomer(context, paymentBatches, anyOf(paymentBatches.id, going.keysOf(paymentBatches)), isRecord);
  if ((await context.db.$count(paymentBatches, records)) > 0) throw refuse('COMPANY_HAS_PAYMENTS');
  const isGoing = or(
    anyOf(payments.sourceId, going.keysOf(deliveries)),
    anyOf(payments.contractId, going.keysOf(contracts)),
  );
  const [live] = await context.db
    .select({ name: payments.name })
    .from(payments)
    .where(ofCustomer(context, payments, inState('awaiting-confirmation'), isGoing))
    .limit(1);
  if (live) throw refuse('PAYMENT_AT_THE_BANK', live);
}

export const paymentsInTrash: Offer[] = [
  trashTable({
    table: paymentBatches,
    rules: [[paymentBatches.payingAccountId, 'follows']],
    summarize: countedAs(words.batches),
  }),
  trashTable({ table: payments, rules: [[payments.remittanceId, 'follows']] }),
  attachmentLinks(paymentReceipts),
  deletionProposed.offer(keepMoneyRecords),
];

import { eq, sql } from 'drizzle-orm';
import { confidentialRows } from '../../../platform/server/confidential-rows.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { reservedActs } from '../../banking/server/index.ts';
import { paymentBatches, paymentEvents, payments } from './tables.ts';

const ofOpenBatch = sql`exists (
  select from ${paymentBatches}
  where ${paymentBatches.customerId} = ${paymentEvents.customerId} and ${paymentBatches.id} = ${paymentEvents.batchId}
    and not ${paymentBatches.reserved})`;

export const reservedPayments: Offer[] = [
  confidentialRows.offer({ table: paymentBatches, readable: () => eq(paymentBatches.reserved, false) }),
  confidentialRows.offer({ table: payments, readable: () => eq(payments.reserved, false) }),
  confidentialRows.offer({ table: paymentEvents, readable: () => ofOpenBatch }),
  reservedActs(['payment-batch', 'payment']),
];

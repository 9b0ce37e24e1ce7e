import { DomainEvent } from '../../../platform/server/feature.ts';

interface OfContract {
  contractId: string;
  accountId: string;
}

// These run at the operator.

export const serviceContractCreated = new DomainEvent<OfContract>();
export const serviceContractAmended = new DomainEvent<OfContract & { addendumId: string; effectiveOn: string }>();
/** Only when prices change. */
export const serviceContractAdjusted = new DomainEvent<OfContract & { adjustmentId: string; effectiveOn: string }>();

export type { Terms, TermsSpan } from '../../../rules/billing/terms.ts';
export { catchUpContracts } from './catch-up.ts';
export {
  contractInForce,
  contractsOfMonth,
  findServiceContract,
  lockServiceContract,
  type ServiceContract,
  termsOver,
} from './contracts.ts';
export { serviceContractAdjusted, serviceContractAmended, serviceContractCreated } from './events.ts';
export { lastInvoicedMonth } from './invoiced.ts';

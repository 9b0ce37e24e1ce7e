export { findReseller, ownReseller, ownResellerIds, peopleOfReseller, type Reseller } from './own-reseller.ts';

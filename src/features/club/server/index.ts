export { voucherIssued } from './redeem.ts';

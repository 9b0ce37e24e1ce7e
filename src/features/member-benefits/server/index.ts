export { cashbackEarned } from './earnings.ts';
export { memberRequestClosed } from './requests.ts';
export { walletKind } from './wallet.ts';

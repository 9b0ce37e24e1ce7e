export { cashbackEarned } from './earnings.ts';
export { memberRequestClosed } from './requests.ts';

export { type Guest, type GuestContext, type GuestKind, guestKinds } from './guest-kind.ts';
export { type GuestCall, guestRoute, slowGuestRoute } from './guest-route.ts';
export {
  demoPassOf,
  extendPasses,
  type IssuedPass,
  issuePass,
  latestPasses,
  type Pass,
  type PassSecrets,
  passLink,
  revokePasses,
} from './passes.ts';
export { type GuestContact, sendPass, type Way, waysTo } from './send-pass.ts';

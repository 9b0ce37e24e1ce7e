export { reachableCustomers } from './current-session.ts';
export {
  type Invitation,
  issueInvitations,
  issueTemporaryPassword,
  prepareTemporaryPassword,
  setUpLogin,
} from './issue-credentials.ts';
export { type Credential, credentialOf } from './links.ts';
export { hashPassword } from './passwords.ts';
export {
  addPeople,
  cpfsChanging,
  findPeopleByCpf,
  findPerson,
  loginStateOf,
  type Person,
  type PersonDetails,
  personGuards,
  protectedPeople,
  removePeople,
  requireFreeIdentifiers,
  requireUnprotected,
  setLoginBlocked,
  updatePeople,
} from './people.ts';
export { acceptPrivacyPolicy } from './privacy.ts';
export { findSession, openSession } from './sessions.ts';

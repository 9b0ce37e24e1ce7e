export { useAuthenticatorCode, useSecondFactor } from './authenticator.ts';
export { requireCaptcha } from './captcha.ts';
export { noteChannelLacked, saveVerifiedContact, verifiedContact } from './contacts.ts';
export { guessCode } from './guessing.ts';
export {
  type Invitation,
  isInvitationLive,
  issueInvitations,
  issueTemporaryPassword,
  markInvitationShown,
  prepareTemporaryPassword,
  setUpLogin,
} from './issue-credentials.ts';
export { type Credential, credentialOf, dropUnlinkedLogins, issuerChecks, type Link, linksOf } from './links.ts';
export { accessWithdrawn, type LoginChange, loginChanged, sessionEnded } from './login-changes.ts';
export { findLogin, type Login } from './logins.ts';
export { mergeLogins } from './merge-logins.ts';
export { bareCode, hashPassword, makeAccessCode, makeSixDigits, verifyNothing, verifyPassword } from './passwords.ts';
export {
  addPeople,
  contactsReplacing,
  cpfsChanging,
  endSessionsOf,
  findPeopleByCpf,
  findPerson,
  loginStateOf,
  type Person,
  type PersonDetails,
  peopleBlocking,
  personGuards,
  protectedPeople,
  removePeople,
  requireFreeIdentifiers,
  requireUnprotected,
  setLoginBlocked,
  setSecondFactorRequired,
  updatePeople,
} from './people.ts';
export { acceptPrivacyPolicy, policyToAccept } from './privacy.ts';
export { checkOwnPassword, requireRecentPassword } from './recent-password.ts';
export { findRecoverable, recoverPassword } from './recover-login.ts';
export { installAuthenticator, removeAuthenticator } from './second-factor.ts';
export { type Destination, issueCode, sentCodeMinutes, useCode } from './sent-codes.ts';
export { findSession, openSession, reachableStandings, type SignedIn } from './sessions.ts';
export { beginVisit, cutVisitsShort } from './visits.ts';

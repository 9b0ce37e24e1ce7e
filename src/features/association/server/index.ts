// A parameter called `association` is a context at the operator: that of ASSEMAT, or the one that `atAssociation` gives.
export {
  type Association,
  associationTermsOn,
  atAssociation,
  atAssociationOr,
  findAssociation,
  requireAssociation,
} from './association.ts';
export { keptFromEmployers } from './confidential.ts';
export { demoAssociation, demoDues, demoMember, demoPayroll } from './demo.ts';
export { memberLeaving, membershipDecided, paperSettled } from './events.ts';
export {
  activeMembers,
  findMember,
  isOwnMembership,
  lockMember,
  type Member,
  membersByIds,
  ownMembership,
  ownMemberships,
  requireOwnActive,
} from './members.ts';
// Staff download a paper at GET /association/papers/:id/file, and its member at GET /me/association-papers/:id/file.
export { fileAttachments, filePaper, type PaperKind, paperKinds, papersOf } from './papers.ts';
export { findPartner, partnersInScope } from './partners.ts';
export { cancelPaper, requestPaperSignature, type StoredPdf, withStoredPdf } from './sign-papers.ts';
export type { Membership, Paper, Partner } from './tables.ts';
export { tellAssociation, tellEmployer, tellMember } from './tell.ts';

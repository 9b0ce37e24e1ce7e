export { signingCodeNotice } from '../locales/server.ts';
// cancelSignatures(context, requestIds, reason): passes over those that have ended
export { cancelSignatures } from './cancel.ts';
// signForDemo(call, requestId), which also seals after the last signer; sendBackForDemo(call, requestId, reason)
export { sendBackForDemo, signForDemo } from './demo.ts';
export { type CalledOutsider, type Outcome, outsidersCalled, type Settled, signaturesSettled } from './events.ts';
// sealedFileOf(context, requestId): StoredFile | null; sealedFilesOf(context, requestIds): Map<requestId, StoredFile>
export { sealedFileOf, sealedFilesOf } from './files.ts';
// signatureSummaries(context, requestIds): Map<requestId, SignatureSummary>
export { signatureSummaries } from './present.ts';
// requestSignatures(context, items): the requests' ids, in the items' order
export { requestSignatures, type SignatureItem } from './request-signatures.ts';
// requireSigners(context, signers) refuses what is wrong whoever the worker is;
// signerFaults(context, signers, contractIds): Map<contractId, Refusal>, for a worker with no manager or named twice
export { requireSigners, signerFaults } from './resolve-signers.ts';
// followed(context): the one condition on signatureRequests for staff; mayManage(actor, request)
export { followed, mayManage } from './scope.ts';
export type { Factor, Signatory, SigningCall } from './signatory.ts';
export { type SignatureKind, signatureKinds } from './signature-kind.ts';
// signingRoutes.map((one) => slowRoute({ ...one, path: `/me${one.path}`, access, handle: (call, input) => one.handle(signingCall, input) }))
export { type SigningRoute, signingRoutes } from './signing-routes.ts';

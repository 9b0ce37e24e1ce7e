export { auditReading } from './audit-subjects.ts';
export { cancelDocuments } from './cancel-documents.ts';
export { type DocumentFile, filesOfDocuments } from './document-files.ts';
export {
  documentTypeByKey,
  documentTypesOf,
  isOfSeenType,
  requireUsableType,
  seesRecords,
  seesSensitive,
  seesType,
  typeFinder,
  typeName,
} from './document-types.ts';
export { fileDocuments, type PaperToFile } from './file-documents.ts';
export { type Issued, issueDocuments, type PaperToIssue, type Sending } from './issue-documents.ts';
export { documentsWhere, listDocuments } from './list-documents.ts';
export { presentDocuments } from './present.ts';
export { type Recipient, resolveRecipients } from './recipients.ts';
export { documentsInScope, findDocument, findDocuments, seesPay, waitsForWorker } from './scope.ts';
export type { DocumentType, WorkerDocument } from './tables.ts';

export { attachmentReply } from './attachment-reply.ts';
export { checkContent } from './check-content.ts';
export { claimAttachments } from './claim-attachments.ts';
export { demoAttachment, demoPaper, storeAttachment } from './demo.ts';
export { discardAttachments } from './discard-attachments.ts';
export { attachmentsByIds, describeAttachments } from './find-attachments.ts';
export { type CheckedUpload, checkUpload, holdAttachment, releaseAttachments } from './hold-attachment.ts';
export { attachmentFiles } from './personal-data.ts';
export { attachmentLinks } from './trash.ts';

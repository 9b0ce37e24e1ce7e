export { type Addressed, type Notice, notices } from './notice.ts';
export { notify } from './notify.ts';
export { settleNotifications } from './own-notifications.ts';
export { composeEmails, queueEmails, requireMailer } from './send-email.ts';

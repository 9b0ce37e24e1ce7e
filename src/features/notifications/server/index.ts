export { composeEmails, queueCode, queueEmails } from './compose.ts';
export { addDemoDevice } from './demo.ts';
export { isChannelSetUp, requireChannel, requireMailer } from './dispatch.ts';
export { type Addressed, type CodeNotice, type Letter, type Notice, notices } from './notice.ts';
export { type Contacts, notify, retractNotifications, warn } from './notify.ts';
export { settleNotifications } from './own-notifications.ts';
export { writeToOutsider } from './write-to-outsider.ts';

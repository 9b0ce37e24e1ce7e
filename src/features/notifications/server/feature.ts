import type { Feature } from '../../../platform/server/feature.ts';
import { listNotificationsRoute, readNotificationsRoute } from './own-notifications.ts';
import { sendEmailsJob } from './send-email.ts';

export const notificationsFeature: Feature = {
  name: 'notifications',
  routes: [listNotificationsRoute, readNotificationsRoute],
  jobs: [sendEmailsJob],
};

import type { Feature } from '../../../platform/server/feature.ts';
import { acts } from '../locales/server.ts';
import { endGuestSessionRoute, openGuestSessionRoute, resumeGuestSessionRoute } from './sessions.ts';

export const guestsFeature: Feature = {
  name: 'guests',
  acts,
  routes: [openGuestSessionRoute, resumeGuestSessionRoute, endGuestSessionRoute],
};

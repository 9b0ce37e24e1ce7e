import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { transferPlaces } from '../../balances/server/index.ts';
import { cardsShipped } from '../../card-programme/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { acts, cardNotices, words } from '../locales/server.ts';
import { cardPermissions } from '../schemas.ts';
import { blockRoutes } from './block.ts';
import { fillCards } from './demo.ts';
import { receiveCards } from './history.ts';
import { linkRoutes } from './link.ts';
import { loadRoute } from './load.ts';
import { ownCardData, ownCardRoutes } from './own-cards.ts';
import { replaceRoute } from './replace.ts';
import { reviewLoadRoute } from './review-load.ts';
import { sheetRoutes } from './sheets.ts';
import { announceLoadJob } from './tell.ts';
import { cardPlace } from './transfer-place.ts';
import { cardsInTrash } from './trash.ts';
import { viewRoutes } from './view-cards.ts';
import { loadViewRoutes } from './view-loads.ts';

const subjects: AuditSubject[] = [
  {
    kind: 'card',
    title: words.card,
    fields: { serial: { name: words.serial }, reason: { name: words.reason } },
    routes: {
      '/cards': words.cards,
      '/me/cards': words.cards,
      '/card-candidates': words.cards,
      '/card-link-template': words.cards,
    },
  },
  {
    kind: 'card-load',
    title: words.load,
    permission: cardPermissions.view,
    fields: { number: { name: words.number }, cards: { name: words.cards }, total: { name: words.total, as: 'money' } },
    routes: { '/card-loads': words.loads, '/card-load-template': words.loads },
  },
];

export const cardsFeature: Feature = {
  name: 'cards',
  // The programme lists the one to view, which its orders share.
  permissions: Object.values(cardPermissions).filter((permission) => permission !== cardPermissions.view),
  acts,
  routes: [
    ...viewRoutes,
    ...linkRoutes,
    ...blockRoutes,
    replaceRoute,
    reviewLoadRoute,
    loadRoute,
    ...loadViewRoutes,
    ...sheetRoutes,
    ...ownCardRoutes,
  ],
  jobs: [announceLoadJob],
  offers: [
    cardsShipped.offer(receiveCards),
    transferPlaces.offer(cardPlace),
    ...subjects.map((subject) => auditSubjects.offer(subject)),
    ...Object.values(cardNotices).map((notice) => notices.offer(notice)),
    personalData.offer(ownCardData),
    ...cardsInTrash,
    demoSteps.offer(fillCards),
  ],
};

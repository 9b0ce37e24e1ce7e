import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { attachmentLinks } from '../../attachments/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { countedAs, trashTable } from '../../trash/server/index.ts';
import { acts, handInNotices, words } from '../locales/server.ts';
import { handInPermissions } from '../schemas.ts';
import { askRoute } from './ask-for.ts';
import { cancelRoute, withdrawRoute } from './cancel.ts';
import { approveRoute, returnRoute } from './decide.ts';
import { fillHandIns } from './demo.ts';
import { answerRoute, handInOptionsRoute, sendUnaskedRoute } from './hand-in.ts';
import { handInCounts, listHandInsRoute, ownHandInsRoute } from './list-hand-ins.ts';
import { ownHandIns } from './personal-data.ts';
import { remindOfDueDate, remindRoute } from './remind.ts';
import { listRenewableRoute, renewRoute } from './renew.ts';
import { handInAttachments, handIns } from './tables.ts';
import { getHandInRoute, handInAttachmentRoute } from './view-hand-in.ts';

export const handInsFeature: Feature = {
  name: 'hand-ins',
  permissions: Object.values(handInPermissions),
  acts,
  routes: [
    listHandInsRoute,
    askRoute,
    getHandInRoute,
    handInAttachmentRoute,
    approveRoute,
    returnRoute,
    cancelRoute,
    remindRoute,
    listRenewableRoute,
    renewRoute,
    ownHandInsRoute,
    handInOptionsRoute,
    sendUnaskedRoute,
    answerRoute,
    withdrawRoute,
  ],
  jobs: [remindOfDueDate],
  offers: [
    ...Object.values(handInNotices).map((notice) => notices.offer(notice)),
    ...handInCounts.map((count) => waitingCounts.offer(count)),
    auditSubjects.offer({
      kind: 'hand-in',
      permission: handInPermissions.follow,
      title: words.one,
      toOwner: { 'hand-in.attachment-opened': words.openedByOther },
      routes: { '/hand-ins': words.counted, '/me/hand-ins': words.counted, '/hand-ins/:id': words.one },
    }),
    personalData.offer(ownHandIns),
    trashTable({ table: handIns, summarize: countedAs(words.counted) }),
    attachmentLinks(handInAttachments),
    demoSteps.offer(fillHandIns),
  ],
};

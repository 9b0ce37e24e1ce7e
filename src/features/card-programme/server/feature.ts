import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import { dormantModules } from '../../../platform/server/dormant-modules.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { deletionProposed } from '../../trash/server/index.ts';
import { acts, orderNotices, words } from '../locales/server.ts';
import { programmePermissions } from '../schemas.ts';
import { confirmWithdrawalRoute } from './confirm-withdrawal.ts';
import { fillProgramme } from './demo.ts';
import { figuresRoute } from './figures.ts';
import { fulfilmentRoutes } from './fulfil-order.ts';
import { listInstructionsRoute } from './instructions.ts';
import { listIssuedCardsRoute } from './issued-cards.ts';
import { issuerFileRoutes } from './issuer-files.ts';
import { customerOrderRoutes, keepOrderingCompanies } from './place-order.ts';
import { hasProgramme, rangeRoutes } from './ranges.ts';
import { termsRoutes } from './terms.ts';

const subjects: AuditSubject[] = [
  {
    kind: 'card-terms',
    title: words.terms,
    fields: {
      validFrom: { name: words.validFrom, as: 'day' },
      issueFee: { name: words.issueFee, as: 'money' },
      replacementFee: { name: words.replacementFee, as: 'money' },
      loadFee: { name: words.loadFee, as: 'money' },
      loadLimit: { name: words.loadLimit, as: 'money' },
    },
  },
  {
    kind: 'card-range',
    title: words.range,
    fields: {
      name: { name: words.name },
      firstSerial: { name: words.firstSerial },
      lastSerial: { name: words.lastSerial },
    },
  },
  {
    kind: 'card-order',
    title: words.order,
    fields: { number: { name: words.number }, quantity: { name: words.quantity }, reason: { name: words.reason } },
    routes: { '/card-orders': words.orders, '/card-options': words.terms },
  },
  {
    kind: 'card-file',
    title: words.issuerFile,
    fields: { number: { name: words.number }, recordCount: { name: words.records } },
  },
  {
    kind: 'card-withdrawal',
    title: words.withdrawal,
    permission: programmePermissions.view,
    fields: {
      number: { name: words.number },
      serial: { name: words.serial },
      amount: { name: words.amount, as: 'money' },
      recovered: { name: words.recovered, as: 'money' },
      reason: { name: words.reason },
    },
  },
];

export const cardProgrammeFeature: Feature = {
  name: 'card-programme',
  permissions: Object.values(programmePermissions),
  acts,
  routes: [
    figuresRoute,
    ...termsRoutes,
    ...rangeRoutes,
    ...fulfilmentRoutes,
    listIssuedCardsRoute,
    listInstructionsRoute,
    confirmWithdrawalRoute,
    ...issuerFileRoutes,
    ...customerOrderRoutes,
  ],
  offers: [
    ...subjects.map((subject) => auditSubjects.offer(subject)),
    ...Object.values(orderNotices).map((notice) => notices.offer(notice)),
    dormantModules.offer({ id: 'cards', role: 'FINANCEIRO', isInUse: hasProgramme }),
    deletionProposed.offer(keepOrderingCompanies),
    demoSteps.offer(fillProgramme),
  ],
};

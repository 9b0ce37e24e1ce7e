import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import { confidentialRows } from '../../../platform/server/confidential-rows.ts';
import { dormantModules } from '../../../platform/server/dormant-modules.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { cpfsChanging } from '../../identity/server/index.ts';
import { recordsDeleting } from '../../trash/server/index.ts';
import { acts, words } from '../locales/server.ts';
import { clubPermissions } from '../schemas.ts';
import { hasClub } from './audience.ts';
import { catalogueRoutes } from './catalogue.ts';
import { clubRoutes } from './clubs.ts';
import { consentRoutes, revokeForDeleted, revokeForRenumbered } from './consents.ts';
import { fillClub } from './demo.ts';
import { offerRoutes } from './offers.ts';
import { confidential, ownClubData } from './privacy.ts';
import { redeemRoute } from './redeem.ts';
import { voucherRoutes } from './vouchers.ts';

const subjects: AuditSubject[] = [
  {
    kind: 'club',
    title: words.club,
    fields: {
      name: { name: words.name },
      description: { name: words.description },
      url: { name: words.url },
      active: { name: words.active },
      customers: { name: words.customers },
    },
  },
  {
    kind: 'club-offer',
    title: words.offer,
    fields: {
      clubId: null,
      title: { name: words.name },
      partnerName: { name: words.partner },
      description: { name: words.description },
      category: { name: words.category },
      city: { name: words.city },
      state: { name: words.state },
      url: { name: words.url },
      coupon: { name: words.coupon },
      startsOn: { name: words.startsOn, as: 'day' },
      endsOn: { name: words.endsOn, as: 'day' },
      totalLimit: { name: words.totalLimit },
      personLimit: { name: words.personLimit },
      validDays: { name: words.validDays },
      active: { name: words.active },
    },
  },
  { kind: 'club-consent', title: words.club },
  { kind: 'club-voucher', title: words.club },
];

export const clubFeature: Feature = {
  name: 'club',
  permissions: Object.values(clubPermissions),
  acts,
  routes: [...clubRoutes, ...offerRoutes, ...catalogueRoutes, ...consentRoutes, redeemRoute, ...voucherRoutes],
  offers: [
    ...subjects.map((subject) => auditSubjects.offer(subject)),
    ...confidential.map((rows) => confidentialRows.offer(rows)),
    dormantModules.offer({ id: 'club', role: 'EMPREGADO', isInUse: hasClub }),
    personalData.offer(ownClubData),
    recordsDeleting.offer(revokeForDeleted),
    cpfsChanging.offer(revokeForRenumbered),
    demoSteps.offer(fillClub),
  ],
};

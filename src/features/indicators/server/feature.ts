import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { acts, title } from '../locales/server.ts';
import { indicatorPermissions } from '../schemas.ts';
import { fillAnsweredRequests, fillDeclarations } from './demo.ts';
import { indicatorRoutes } from './routes.ts';
import { accounts } from './sources/accounts.ts';
import { answers } from './sources/answers.ts';
import { billing } from './sources/billing.ts';
import { diversity } from './sources/diversity.ts';
import { payGap } from './sources/pay-gap.ts';
import { payslips } from './sources/payslips.ts';
import { resale } from './sources/resale.ts';
import { time } from './sources/time.ts';
import { workforce } from './sources/workforce.ts';

const { view, viewSales } = indicatorPermissions;

export const indicatorsFeature: Feature = {
  name: 'indicators',
  permissions: [view, viewSales],
  acts,
  routes: [
    ...indicatorRoutes('/indicators', view, [workforce, payslips, time, answers, diversity, payGap]),
    ...indicatorRoutes('/sales-indicators', viewSales, [accounts, billing, resale]),
  ],
  offers: [
    auditSubjects.offer({ kind: 'indicator', title, routes: { '/indicators': title } }),
    demoSteps.offer(fillDeclarations),
    demoSteps.offer(fillAnsweredRequests),
  ],
};

import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { takeIn } from '../../deliveries/server/index.ts';
import { words } from '../locales/server.ts';
import { benefitPermissions } from '../schemas.ts';
import { benefitIntake } from './benefit-intake.ts';
import { benefitTotalsRoute } from './benefit-totals.ts';
import { benefitsDataset } from './dataset.ts';
import { fillBenefits } from './demo.ts';
import { typeBenefitRoute } from './type-benefit.ts';

const delivered = takeIn(benefitIntake);

export const benefitsFeature: Feature = {
  name: 'benefits',
  permissions: Object.values(benefitPermissions),
  acts: delivered.acts,
  routes: [...delivered.routes, typeBenefitRoute, benefitTotalsRoute],
  offers: [
    benefitsDataset,
    ...delivered.offers,
    auditSubjects.offer({
      kind: 'benefit-totals',
      permission: benefitPermissions.follow,
      routes: { [benefitTotalsRoute.path]: words.totals },
    }),
    demoSteps.offer(fillBenefits),
  ],
};

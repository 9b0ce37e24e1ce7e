import type { Feature } from '../../../platform/server/feature.ts';
import { monthProgress } from '../../access/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { latestTally, takeIn } from '../../deliveries/server/index.ts';
import { payslipPermissions } from '../schemas.ts';
import { payslipItemsDataset, payslipsDataset } from './datasets.ts';
import { fillPayslips } from './demo.ts';
import { payslipIntake } from './payslip-import.ts';
import { payslipKind } from './payslip-kind.ts';
import { typePayslipRoute } from './type-payslip.ts';

const delivered = takeIn(payslipIntake);

export const payslipsFeature: Feature = {
  name: 'payslips',
  permissions: Object.values(payslipPermissions),
  acts: delivered.acts,
  routes: [...delivered.routes, typePayslipRoute],
  offers: [
    payslipsDataset,
    payslipItemsDataset,
    monthProgress.offer({
      permission: payslipPermissions.follow,
      read: (context) => latestTally(context, payslipKind),
    }),
    ...delivered.offers,
    demoSteps.offer(fillPayslips),
  ],
};

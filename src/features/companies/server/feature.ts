import type { Feature } from '../../../platform/server/feature.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { companyChosen } from '../../imports/server/index.ts';
import { companyPermissions } from '../schemas.ts';
import { fillCompanies } from './demo.ts';
import { findCompany, getCompanyRoute } from './find-company.ts';
import { listCompaniesRoute } from './list-companies.ts';
import { createCompanyRoute, editCompanyRoute } from './save-company.ts';
import { listUnitsRoute } from './units.ts';

export const companiesFeature: Feature = {
  name: 'companies',
  permissions: Object.values(companyPermissions),
  routes: [listCompaniesRoute, createCompanyRoute, getCompanyRoute, editCompanyRoute, listUnitsRoute],
  offers: [
    companyChosen.offer(async (context, { companyId }) => {
      await findCompany(context, companyId);
    }),
    demoSteps.offer(fillCompanies),
  ],
};

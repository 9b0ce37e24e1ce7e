import type { DemoStage } from '../../customers/server/index.ts';
import { companyInput } from '../schemas.ts';
import { createCompany } from './save-company.ts';

export async function fillCompanies({ cast, hr }: DemoStage): Promise<void> {
  for (const company of cast.companies)
    await hr.transaction((context) => createCompany(context, companyInput.parse(company)));
}

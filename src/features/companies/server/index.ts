export { type Employers, loadEmployers } from './employers.ts';
export { requireEnabled } from './enable-company.ts';
export { type Company, findCompany } from './find-company.ts';
export { createCompany } from './save-company.ts';
export { lookOf } from './settings.ts';
export { ensureUnits, type NamedUnit } from './units.ts';
export { type Workforce, workforces } from './workforce.ts';
export { timeZoneChanged } from './zone-changed.ts';

export { type Employers, loadEmployers } from './employers.ts';
export { type Company, findCompany } from './find-company.ts';
export { ensureUnits, type NamedUnit } from './units.ts';

import type { Feature } from '../../../platform/server/feature.ts';

export const payrollDeductionsFeature: Feature = { name: 'payroll-deductions' };

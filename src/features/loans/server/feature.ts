import type { Feature } from '../../../platform/server/feature.ts';

export const loansFeature: Feature = { name: 'loans' };

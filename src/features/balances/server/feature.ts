import type { Feature } from '../../../platform/server/feature.ts';

export const balancesFeature: Feature = { name: 'balances' };

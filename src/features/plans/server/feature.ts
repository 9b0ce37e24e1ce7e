import type { Feature } from '../../../platform/server/feature.ts';

export const plansFeature: Feature = { name: 'plans' };

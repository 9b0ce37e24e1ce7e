import type { Feature } from '../../../platform/server/feature.ts';

export const commissionsFeature: Feature = { name: 'commissions' };

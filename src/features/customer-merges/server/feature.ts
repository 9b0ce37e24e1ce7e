import type { Feature } from '../../../platform/server/feature.ts';

export const customerMergesFeature: Feature = { name: 'customer-merges' };

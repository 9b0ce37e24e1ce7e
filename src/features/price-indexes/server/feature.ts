import type { Feature } from '../../../platform/server/feature.ts';

export const priceIndexesFeature: Feature = { name: 'price-indexes' };

import type { Feature } from '../../../platform/server/feature.ts';

export const sealsFeature: Feature = { name: 'seals' };

import type { Feature } from '../../../platform/server/feature.ts';

export const indicatorsFeature: Feature = { name: 'indicators' };

import type { Feature } from '../../../platform/server/feature.ts';

export const bankingFeature: Feature = { name: 'banking' };

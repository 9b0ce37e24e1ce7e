import type { Feature } from '../../../platform/server/feature.ts';

export const kitsFeature: Feature = { name: 'kits' };

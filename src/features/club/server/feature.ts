import type { Feature } from '../../../platform/server/feature.ts';

export const clubFeature: Feature = { name: 'club' };

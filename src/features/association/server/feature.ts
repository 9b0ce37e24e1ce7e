import type { Feature } from '../../../platform/server/feature.ts';

export const associationFeature: Feature = { name: 'association' };

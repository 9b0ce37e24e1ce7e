import type { Feature } from '../../../platform/server/feature.ts';

export const admissionsFeature: Feature = { name: 'admissions' };

import type { Feature } from '../../../platform/server/feature.ts';

export const solutionsFeature: Feature = { name: 'solutions' };

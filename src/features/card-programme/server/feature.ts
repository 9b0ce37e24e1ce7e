import type { Feature } from '../../../platform/server/feature.ts';

export const cardProgrammeFeature: Feature = { name: 'card-programme' };

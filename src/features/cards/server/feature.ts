import type { Feature } from '../../../platform/server/feature.ts';

export const cardsFeature: Feature = { name: 'cards' };

import type { Feature } from '../../../platform/server/feature.ts';

export const guestsFeature: Feature = { name: 'guests' };

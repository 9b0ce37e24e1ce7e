import type { Feature } from '../../../platform/server/feature.ts';

export const operationsFeature: Feature = { name: 'operations' };

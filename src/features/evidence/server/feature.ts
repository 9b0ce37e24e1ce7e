import type { Feature } from '../../../platform/server/feature.ts';

export const evidenceFeature: Feature = { name: 'evidence' };

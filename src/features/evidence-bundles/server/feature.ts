import type { Feature } from '../../../platform/server/feature.ts';

export const evidenceBundlesFeature: Feature = { name: 'evidence-bundles' };

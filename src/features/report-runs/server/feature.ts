import type { Feature } from '../../../platform/server/feature.ts';

export const reportRunsFeature: Feature = { name: 'report-runs' };

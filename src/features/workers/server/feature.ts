import type { Feature } from '../../../platform/server/feature.ts';

export const workersFeature: Feature = { name: 'workers' };

import type { Feature } from '../../../platform/server/feature.ts';

export const workerFilesFeature: Feature = { name: 'worker-files' };

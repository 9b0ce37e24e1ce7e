import type { Feature } from '../../../platform/server/feature.ts';

export const templatesFeature: Feature = { name: 'templates' };

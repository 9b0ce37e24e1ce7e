import type { Feature } from '../../../platform/server/feature.ts';

export const documentsFeature: Feature = { name: 'documents' };

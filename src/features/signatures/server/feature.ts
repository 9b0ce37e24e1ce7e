import type { Feature } from '../../../platform/server/feature.ts';

export const signaturesFeature: Feature = { name: 'signatures' };

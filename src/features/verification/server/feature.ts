import type { Feature } from '../../../platform/server/feature.ts';

export const verificationFeature: Feature = { name: 'verification' };

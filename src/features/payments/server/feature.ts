import type { Feature } from '../../../platform/server/feature.ts';

export const paymentsFeature: Feature = { name: 'payments' };

import type { Feature } from '../../../platform/server/feature.ts';

export const customerAccountsFeature: Feature = { name: 'customer-accounts' };

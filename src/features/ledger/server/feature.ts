import type { Feature } from '../../../platform/server/feature.ts';

export const ledgerFeature: Feature = { name: 'ledger' };

import type { Feature } from '../../../platform/server/feature.ts';

export const serviceContractsFeature: Feature = { name: 'service-contracts' };

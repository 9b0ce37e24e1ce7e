import type { Feature } from '../../../platform/server/feature.ts';

export const memberBenefitsFeature: Feature = { name: 'member-benefits' };

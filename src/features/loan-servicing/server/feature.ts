import type { Feature } from '../../../platform/server/feature.ts';

export const loanServicingFeature: Feature = { name: 'loan-servicing' };

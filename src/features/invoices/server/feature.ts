import type { Feature } from '../../../platform/server/feature.ts';

export const invoicesFeature: Feature = { name: 'invoices' };

import type { Feature } from '../../../platform/server/feature.ts';

export const customersFeature: Feature = { name: 'customers' };

import type { Feature } from '../../../platform/server/feature.ts';

export const resellersFeature: Feature = { name: 'resellers' };

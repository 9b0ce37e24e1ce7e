import type { Feature } from '../../../platform/server/feature.ts';

export const outsideSignersFeature: Feature = { name: 'outside-signers' };

import type { Feature } from '../../../platform/server/feature.ts';

export const handInsFeature: Feature = { name: 'hand-ins' };

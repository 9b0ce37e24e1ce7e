import type { Feature } from '../../../platform/server/feature.ts';

export const boletosFeature: Feature = { name: 'boletos' };

import type { Feature } from '../../../platform/server/feature.ts';
import { sealPermissions } from '../schemas.ts';
import { sealRoutes } from './view-seal.ts';

export const sealsFeature: Feature = { name: 'seals', routes: sealRoutes, permissions: Object.values(sealPermissions) };

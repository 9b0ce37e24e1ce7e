import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { archiveRoutes, buildingJob } from '../../downloads/server/index.ts';
import { acts } from '../locales/server.ts';
import { bundlePermissions } from '../schemas.ts';
import { bundleSubjects } from './acts.ts';
import { bundleRoutes, ownBundle, staffBundle } from './person-bundles.ts';
import { takerPack, takerPackRoutes } from './taker-packs.ts';

const kinds = [staffBundle, ownBundle, takerPack];

export const evidenceBundlesFeature: Feature = {
  name: 'evidence-bundles',
  permissions: Object.values(bundlePermissions),
  acts,
  routes: [...bundleRoutes, ...takerPackRoutes, ...kinds.flatMap(archiveRoutes)],
  jobs: kinds.map(buildingJob),
  offers: bundleSubjects.map((subject) => auditSubjects.offer(subject)),
};

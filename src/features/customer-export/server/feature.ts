import type { Feature } from '../../../platform/server/feature.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { archiveRoutes, buildingJob, fillDownloads } from '../../downloads/server/index.ts';
import { fillBundles } from '../../evidence-bundles/server/index.ts';
import { acts } from '../locales/server.ts';
import { customerExportPermissions } from '../schemas.ts';
import { customerExport, eligibilityRoute, requestExportRoute } from './request-export.ts';

export const customerExportFeature: Feature = {
  name: 'customer-export',
  permissions: Object.values(customerExportPermissions),
  acts,
  routes: [eligibilityRoute, requestExportRoute, ...archiveRoutes(customerExport)],
  jobs: [buildingJob(customerExport)],
  // Demo steps run lowest feature first, and only up here is there anything to download.
  offers: [demoSteps.offer(fillDownloads), demoSteps.offer(fillBundles)],
};

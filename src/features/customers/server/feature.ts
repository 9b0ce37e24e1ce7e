import type { Feature } from '../../../platform/server/feature.ts';
import { jobPauses } from '../../../platform/server/jobs/job.ts';
import { acts } from '../locales/server.ts';
import { isSuspended } from './standing.ts';

export const customersFeature: Feature = { name: 'customers', acts, offers: [jobPauses.offer(isSuspended)] };

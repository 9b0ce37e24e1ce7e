import type { Feature } from '../../../platform/server/feature.ts';
import { notices } from '../../notifications/server/index.ts';
import { contractsRemoving } from '../../workers/server/index.ts';
import { announceBatchJob, refuseRemovingContracts } from './batches.ts';
import { emailDeliveryJob } from './delivery-pdf.ts';
import { deliveryNotices } from './notices.ts';

export const deliveriesFeature: Feature = {
  name: 'deliveries',
  jobs: [announceBatchJob, emailDeliveryJob],
  offers: [
    ...Object.values(deliveryNotices).map((notice) => notices.offer(notice)),
    contractsRemoving.offer(refuseRemovingContracts),
  ],
};

import type { Feature } from '../../../platform/server/feature.ts';
import { verifiables } from '../../seals/server/index.ts';
import { checkCodeRoute } from './check-code.ts';
import { checkFileRoute } from './check-file.ts';
import { confirmationReceipts } from './confirmation-receipts.ts';

export const verificationFeature: Feature = {
  name: 'verification',
  routes: [checkCodeRoute, checkFileRoute],
  offers: [verifiables.offer(confirmationReceipts)],
};

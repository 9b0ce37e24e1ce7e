import type { Offer } from '../../../../platform/server/feature.ts';
import type { Audience } from './audience.ts';
import { contractsDataset } from './contracts.ts';
import { leavesDataset } from './leaves.ts';
import { movementsDataset } from './movements.ts';

export const workforceDatasets = (audience: Audience): Offer[] =>
  [contractsDataset, movementsDataset, leavesDataset].map((dataset) => dataset(audience));

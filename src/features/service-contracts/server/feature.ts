import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { plannedWork } from '../../../platform/server/jobs/planned-work.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { keptFromEmployer } from '../../plans/server/index.ts';
import { indexValuesSaved } from '../../price-indexes/server/index.ts';
import { acts, contractNotices } from '../locales/server.ts';
import { serviceContractPermissions } from '../schemas.ts';
import { applyAdjustmentRoute, previewAdjustmentRoute, waiveAdjustmentRoute } from './adjust.ts';
import { addAddendumRoute, cancelAddendumRoute } from './amend.ts';
import { catchUpContracts, catchUpJob } from './catch-up.ts';
import { fillContracts } from './demo.ts';
import {
  adjustmentsDue,
  listAddendaRoute,
  listAdjustmentsRoute,
  listContractsRoute,
  showContractRoute,
} from './lists.ts';
import { plannedChanges } from './planned.ts';
import { createContractRoute, deleteContractRoute, editContractRoute } from './save-contract.ts';
import { contractAddenda, contractAdjustments, serviceContracts } from './tables.ts';
import { contractSubject } from './trail.ts';

export const serviceContractsFeature: Feature = {
  name: 'service-contracts',
  permissions: Object.values(serviceContractPermissions),
  acts,
  routes: [
    listContractsRoute,
    createContractRoute,
    showContractRoute,
    editContractRoute,
    deleteContractRoute,
    listAddendaRoute,
    addAddendumRoute,
    cancelAddendumRoute,
    listAdjustmentsRoute,
    previewAdjustmentRoute,
    applyAdjustmentRoute,
    waiveAdjustmentRoute,
  ],
  jobs: [catchUpJob],
  offers: [
    indexValuesSaved.offer(catchUpContracts),
    plannedWork.offer(plannedChanges),
    waitingCounts.offer(adjustmentsDue),
    auditSubjects.offer(contractSubject),
    ...keptFromEmployer([serviceContracts, contractAddenda, contractAdjustments], [contractSubject.kind]),
    ...Object.values(contractNotices).map((notice) => notices.offer(notice)),
    demoSteps.offer(fillContracts),
  ],
};

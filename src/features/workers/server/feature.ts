import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { personalData } from '../../../platform/server/personal-data.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { workforces } from '../../companies/server/index.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { personGuards } from '../../identity/server/index.ts';
import { importKinds } from '../../imports/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { acts, newCodeNotice, passwordResetNotice } from '../locales/server.ts';
import { workerPermissions } from '../schemas.ts';
import { workerSubjects } from './acts.ts';
import { workersWithoutAccess } from './audience.ts';
import { loginsDataset } from './datasets/logins.ts';
import { workforceDatasets } from './datasets/workforce.ts';
import { declareRaceRoute } from './declare-race.ts';
import { fillWorkers } from './demo.ts';
import { fillMoves } from './demo-moves.ts';
import { getWorkerRoute } from './find-worker.ts';
import { firstAccessSlipsRoute } from './first-access-slips.ts';
import { workersImport } from './import/kind.ts';
import { decideWorkersRoute, reviewWorkersRoute } from './import/review.ts';
import { inviteWorkersRoute } from './invite-workers.ts';
import { listWorkersRoute } from './list-workers.ts';
import { loginStatusRoute } from './login-status.ts';
import { ownRecord } from './personal-data.ts';
import { addContractRoute, editContractRoute } from './save-contract.ts';
import { addLeaveRoute, editLeaveRoute, removeLeaveRoute } from './save-leave.ts';
import { createWorkerRoute, editWorkerRoute } from './save-worker.ts';
import { peopleWithContractsElsewhere } from './scope.ts';
import { temporaryPasswordRoute } from './temporary-password.ts';
import { rehireRoute, reinstateRoute, terminateRoute } from './terminate.ts';
import { transferRoute } from './transfer.ts';
import { workersInTrash } from './trash.ts';
import { workforce } from './workforce.ts';

export const workersFeature: Feature = {
  name: 'workers',
  permissions: [...Object.values(workerPermissions), ...workersInTrash.permissions],
  acts,
  routes: [
    listWorkersRoute,
    createWorkerRoute,
    getWorkerRoute,
    editWorkerRoute,
    declareRaceRoute,
    addContractRoute,
    editContractRoute,
    transferRoute,
    terminateRoute,
    reinstateRoute,
    rehireRoute,
    addLeaveRoute,
    editLeaveRoute,
    removeLeaveRoute,
    temporaryPasswordRoute,
    inviteWorkersRoute,
    firstAccessSlipsRoute,
    loginStatusRoute,
    reviewWorkersRoute,
    decideWorkersRoute,
    ...workersInTrash.routes,
  ],
  offers: [
    ...workforceDatasets({ prefix: '', role: 'RH', view: workerPermissions.view, pay: workerPermissions.view }),
    loginsDataset,
    personalData.offer(ownRecord),
    ...workerSubjects.map((subject) => auditSubjects.offer(subject)),
    personGuards.offer(peopleWithContractsElsewhere),
    workforces.offer(workforce),
    importKinds.offer(workersImport),
    notices.offer(passwordResetNotice),
    notices.offer(newCodeNotice),
    waitingCounts.offer(workersWithoutAccess),
    demoSteps.offer(fillWorkers),
    demoSteps.offer(fillMoves),
    ...workersInTrash.offers,
  ],
};

import { type Action, audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { findCompany } from '../../companies/server/index.ts';
import { requireUnprotected } from '../../identity/server/index.ts';
import { refuse } from '../locales/server.ts';
import {
  contractInput,
  contractShape,
  type NewContractInput,
  newContractInput,
  workerPermissions,
} from '../schemas.ts';
import { requireFitManager, requireNoTeamAfter, warnOfPending } from './assign-manager.ts';
import { lockContract } from './contract-event.ts';
import { findWorker, presentContract } from './find-worker.ts';
import { loadRegistrationHolders, seatOf } from './register.ts';
import { lockContracts } from './reporting-lines.ts';
import { auditSides, blankContract, writableBy } from './values.ts';
import { type BankData, type ContractWrite, writeContracts } from './write-register.ts';

export async function requireFreeRegistration(
  context: ActorContext,
  { id, companyId, values }: ContractWrite,
): Promise<void> {
  const { registration } = values;
  if (!registration) return;
  const holder = (await loadRegistrationHolders(context, [registration])).get(seatOf(companyId, registration));
  if (holder && holder.contractId !== id) throw refuse('REGISTRATION_TAKEN', { registration, owner: holder.name });
}

interface Saving {
  action: Action;
  /** A manager who comes along from another contract, and so is not being chosen. */
  keptManagerId?: string | null;
}

export async function saveContract(
  context: ActorContext,
  write: ContractWrite,
  { action, keptManagerId }: Saving,
): Promise<void> {
  await lockContracts(context);
  await requireFreeRegistration(context, write);
  if (write.values.managerId !== keptManagerId) await requireFitManager(context, write);
  await writeContracts(context, [write]);
  const { before, after } = auditSides(write.known?.values ?? null, write.values);
  await audit(context, {
    action,
    subjectId: write.id,
    personId: write.workerId,
    companyId: write.companyId,
    before,
    after: write.effectiveOn ? { ...after, effectiveOn: write.effectiveOn } : after,
  });
}

export async function addContract(context: ActorContext, workerId: string, input: NewContractInput): Promise<string> {
  const { companyId, ...given } = input;
  await findCompany(context, companyId);
  const values = { ...blankContract, ...writableBy(context.actor, given) };
  const id = newId();
  await saveContract(context, { id, workerId, companyId, known: null, values }, { action: 'contract.created' });
  return id;
}

/** Changes where a contract's pay goes, if the actor reaches it and may change it. */
export async function reviseBankData(context: ActorContext, id: string, given: Partial<BankData>): Promise<void> {
  const known = await lockContract(context, id);
  const write = { ...known, known, values: { ...known.values, ...given } };
  await saveContract(context, write, { action: 'contract.edited', keptManagerId: known.values.managerId });
}

export const addContractRoute = route({
  method: 'POST',
  path: '/workers/:id/contracts',
  summary: 'Give a worker another contract',
  access: workerPermissions.create,
  params: idParams,
  body: newContractInput,
  response: contractShape,
  status: 201,
  async handle(context, { params, body }) {
    const worker = await findWorker(context, params.id);
    await requireUnprotected(context, [worker.id]);
    return presentContract(context, worker.id, await addContract(context, worker.id, body));
  },
});

export const editContractRoute = route({
  method: 'PUT',
  path: '/contracts/:id',
  summary: 'Replace what a contract says; changed terms hold from `effectiveOn`',
  access: workerPermissions.edit,
  params: idParams,
  body: contractInput,
  response: contractShape,
  async handle(context, { params, body: { effectiveOn, acceptPending, ...given } }) {
    const known = await lockContract(context, params.id);
    const values = { ...known.values, ...writableBy(context.actor, given) };
    const write = { ...known, known, values, effectiveOn };
    if (!acceptPending) await warnOfPending(context, [write]);

    await saveContract(context, write, { action: 'contract.edited' });
    const lastDay = values.terminationDate;
    if (lastDay && lastDay !== known.values.terminationDate) await requireNoTeamAfter(context, known, lastDay);
    return presentContract(context, known.workerId, known.id);
  },
});

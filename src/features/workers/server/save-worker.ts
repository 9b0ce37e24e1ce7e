import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { namesAgree } from '../../../rules/names.ts';
import { requireFreeIdentifiers, requireUnprotected } from '../../identity/server/index.ts';
import { refuse } from '../locales/server.ts';
import { newWorkerInput, type WorkerValues, workerInput, workerPermissions, workerShape } from '../schemas.ts';
import { findWorker, presentWorker } from './find-worker.ts';
import { loadPeopleByCpf } from './register.ts';
import { addContract } from './save-contract.ts';
import { auditSides, filledIn, newWorkerValues, writableBy } from './values.ts';
import { type WorkerWrite, writeWorkers } from './write-register.ts';

export async function saveWorker(context: ActorContext, write: WorkerWrite): Promise<void> {
  const { id, known, values } = write;
  await requireFreeIdentifiers(context, { id, ...values });
  await writeWorkers(context, [write]);
  await audit(context, {
    action: known?.isWorker ? 'worker.edited' : 'worker.created',
    subjectId: id,
    personId: id,
    ...auditSides(known?.values ?? null, values),
  });
}

/** A member of staff who already has this CPF becomes the worker, and keeps their login and roles. */
async function createWorker(context: ActorContext, given: WorkerValues): Promise<string> {
  const known = (await loadPeopleByCpf(context, [given.cpf])).get(given.cpf) ?? null;
  if (known) {
    await requireUnprotected(context, [known.id]);
    if (known.isWorker) throw refuse('WORKER_EXISTS');
    if (!namesAgree(given.name, known.values.name))
      throw refuse('NAME_DIFFERS', { name: given.name, known: known.values.name });
  }
  const id = known?.id ?? newId();
  const earlier = known?.values ?? newWorkerValues(given.cpf, given.name);
  await saveWorker(context, { id, known, values: { ...earlier, ...filledIn(writableBy(context.actor, given)) } });
  return id;
}

/** Changes these fields of a record that the actor reaches and may change, and leaves the others. */
export async function reviseWorker(context: ActorContext, id: string, given: Partial<WorkerValues>): Promise<void> {
  const known = await findWorker(context, id);
  await requireUnprotected(context, [id]);
  const values = { ...known.values, ...writableBy(context.actor, given) };
  if (known.raceDeclared && values.race !== known.values.race) throw refuse('RACE_DECLARED');

  await saveWorker(context, { id, known, values });
}

export const createWorkerRoute = route({
  method: 'POST',
  path: '/workers',
  summary: 'Create a worker with their first contract',
  access: workerPermissions.create,
  body: newWorkerInput,
  response: workerShape,
  status: 201,
  async handle(context, { body: { contract, ...given } }) {
    const id = await createWorker(context, given);
    await addContract(context, id, contract);
    return presentWorker(context, id);
  },
});

export const editWorkerRoute = route({
  method: 'PUT',
  path: '/workers/:id',
  summary: "Replace a worker's record; a new CPF takes their login away",
  access: workerPermissions.edit,
  params: idParams,
  body: workerInput,
  response: workerShape,
  async handle(context, { params, body }) {
    await reviseWorker(context, params.id, body);
    return presentWorker(context, params.id);
  },
});

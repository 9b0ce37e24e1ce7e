import { requirePermission } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { namesAgree } from '../../../rules/names.ts';
import { findCompany, requireEnabled } from '../../companies/server/index.ts';
import { requireUnprotected } from '../../identity/server/index.ts';
import { refuse } from '../locales/server.ts';
import { type ContractValues, type FieldChange, type WorkerValues, workerPermissions } from '../schemas.ts';
import { requireFitManager } from './assign-manager.ts';
import type { Hired } from './hire.ts';
import { type KnownPerson, loadPeopleByCpf } from './register.ts';
import { lockContracts } from './reporting-lines.ts';
import { addContract, requireFreeRegistration } from './save-contract.ts';
import { saveWorker } from './save-worker.ts';
import { blankContract, changedFields, filledIn, keepFields, newWorkerValues, workerKeys } from './values.ts';

/** What someone said of themselves. A blank never erases what is on record. */
export type OwnRecord = Partial<WorkerValues> & Pick<WorkerValues, 'cpf' | 'name'>;

export interface Admitting {
  record: OwnRecord;
  companyId: string;
  contract: Partial<ContractValues>;
  /** For a CPF on record: what they said replaces what is there. */
  updateRecord: boolean;
  /** For a CPF on record under another name. */
  samePerson: boolean;
}

/** A race or colour declared from the person's own login is changed only from there. */
const newsFor = (known: KnownPerson | null, record: OwnRecord): Partial<WorkerValues> =>
  keepFields(filledIn(record), (field) => field !== 'race' || !known?.raceDeclared);

/** What updating this person's record would change. It checks nobody's rights. */
export function recordChanges(known: KnownPerson, record: OwnRecord): FieldChange[] {
  const changed = changedFields(known.values, newsFor(known, record));
  return workerKeys
    .filter((field) => field in changed)
    .map((field) => ({ field, before: known.values[field], after: changed[field] ?? null }));
}

/** Refuses now a company, registration or manager that a contract made later would be refused for. */
export async function requireFitTerms(
  context: ActorContext,
  companyId: string,
  terms: Partial<ContractValues>,
): Promise<void> {
  await findCompany(context, companyId);
  await requireEnabled(context, [companyId]);
  const write = { id: newId(), workerId: newId(), companyId, known: null, values: { ...blankContract, ...terms } };
  await requireFreeRegistration(context, write);
  await requireFitManager(context, write);
}

/**
 * Makes a worker and a contract from the person's own word; a CPF on record gets only the contract. The sensitive
 * fields are theirs and not the actor's, so they are written without `workers.sensitive`. A race or colour stays
 * unconfirmed, since it did not come from their own login.
 */
export async function admitWorker(context: ActorContext, admitting: Admitting): Promise<Hired> {
  const { record, companyId, contract, updateRecord, samePerson } = admitting;
  requirePermission(context.actor, workerPermissions.create);
  await lockContracts(context);
  const known = (await loadPeopleByCpf(context, [record.cpf])).get(record.cpf) ?? null;
  if (known) {
    await requireUnprotected(context, [known.id]);
    if (updateRecord) requirePermission(context.actor, workerPermissions.edit);
    if (!samePerson && !namesAgree(record.name, known.values.name))
      throw refuse('NAME_DIFFERS', { name: record.name, known: known.values.name });
  }
  const id = known?.id ?? newId();
  const earlier = known?.values ?? newWorkerValues(record.cpf, record.name);
  const replaces = !known || updateRecord;
  // Staff who never had a contract have no record to keep, only a name and contacts.
  const news = keepFields(newsFor(known, record), (field) => replaces || (!known?.isWorker && earlier[field] === null));

  if (!known?.isWorker || updateRecord) await saveWorker(context, { id, known, values: { ...earlier, ...news } });
  return { workerId: id, contractId: await addContract(context, id, { ...blankContract, ...contract, companyId }) };
}

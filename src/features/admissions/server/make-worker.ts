import type { ActorContext } from '../../../platform/server/context.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { admitWorker, type Hired, type OwnRecord } from '../../workers/server/index.ts';
import type { ApprovalInput } from '../schemas.ts';
import type { BankAnswers } from '../steps.ts';
import { requireAlso } from './find-admission.ts';
import type { Item } from './items.ts';
import type { Admission } from './tables.ts';

/** Each step's answers passed its schema when they were saved. */
function answersOf<Values>(items: readonly Item[]): Partial<Values> {
  return Object.assign({}, ...items.map(({ answers }) => answers));
}

export function recordOf({ cpf, name, job }: Admission, items: readonly Item[]): OwnRecord {
  const said = answersOf<OwnRecord>(items.filter(({ step }) => step !== 'bank'));
  const apprentice = job.hiringRegime && job.hiringRegime === 'apprentice';
  return { name, ...said, cpf, apprentice };
}

export function makeWorker(
  context: ActorContext,
  admission: Admission,
  items: readonly Item[],
  { updateRecord, samePerson }: Pick<ApprovalInput, 'updateRecord' | 'samePerson'>,
): Promise<Hired> {
  requireAlso(context, workerPermissions.view);
  requireAlso(context, workerPermissions.create);
  const bank = answersOf<BankAnswers>(items.filter(({ step }) => step === 'bank'));
  return admitWorker(context, {
    record: recordOf(admission, items),
    companyId: admission.companyId,
    contract: { ...admission.job, ...bank },
    updateRecord,
    samePerson,
  });
}

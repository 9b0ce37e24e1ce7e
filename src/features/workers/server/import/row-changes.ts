import type { WorkerRecord } from '../../../../formats/records.ts';
import { parsePixKey } from '../../../../rules/banking/pix.ts';
import { registrationKey } from '../../../../rules/identity.ts';
import { fold } from '../../../../rules/names.ts';
import { unitKinds } from '../../../companies/schemas.ts';
import type { Reason } from '../../../imports/server/index.ts';
import type { ContractValues, WorkerValues } from '../../schemas.ts';
import { isInForce, type KnownContract, type KnownPerson } from '../register.ts';
import {
  blankContract,
  changedFields,
  contractKeys,
  filledIn,
  isSensitive,
  keepFields,
  pick,
  workerKeys,
} from '../values.ts';
import { planMoves } from './moves.ts';
import { because, type Changes, changesTo, type Moves } from './plan.ts';

export interface RowFacts {
  today: string;
  record: WorkerRecord;
  person: KnownPerson | undefined;
  contract: KnownContract | undefined;
  /** The rows above it with the same CPF. */
  earlier: readonly WorkerRecord[];
  samePerson: boolean;
  emailTaken: boolean;
  maySetSensitive: boolean;
}

export interface RowChanges {
  worker: Changes<WorkerValues>;
  contract: Changes<ContractValues>;
  moves: Moves | null;
  remarks: Reason[];
}

/** Where a person's rows disagree the first one speaks, or each import would undo the one before. */
function workerSaid(
  { record, person, earlier, samePerson, emailTaken }: RowFacts,
  remarks: Reason[],
): Partial<WorkerValues> {
  const said: Partial<WorkerValues> = keepFields(
    filledIn(pick(record, workerKeys)),
    (field) => earlier.every((row) => row[field] === null) || (field === 'name' && samePerson),
  );
  if (person?.raceDeclared) delete said.race;
  if (said.email && emailTaken) {
    remarks.push(because('EMAIL_TAKEN', { email: said.email }));
    delete said.email;
  }
  return said;
}

const datedFields = ['position', 'cbo', 'workload', 'salary'] as const;

/** Leaves out what only spells the known value differently. */
function contractSaid({ today, record, contract }: RowFacts, remarks: Reason[]): Partial<ContractValues> {
  const said: Partial<ContractValues> = filledIn(pick({ ...record, managerId: null }, contractKeys));
  const known = contract?.values;
  if (known?.registration && registrationKey(known.registration) === registrationKey(said.registration ?? ''))
    delete said.registration;
  for (const kind of unitKinds) if (known?.[kind] && fold(known[kind]) === fold(said[kind] ?? '')) delete said[kind];
  const { moves } = record;
  if (moves?.reinstated && known && !said.terminationDate) said.terminationDate = null;
  // What comes with its own dates does not also hold from today.
  if (known && moves?.terms.length) for (const field of datedFields) delete said[field];
  if (moves || !isInForce({ ...blankContract, ...known, ...said }, today)) delete said.leaveType;

  const [key, type] = [said.pixKey ?? known?.pixKey, said.pixKeyType ?? known?.pixKeyType];
  if (!key || !type || !(said.pixKey || said.pixKeyType)) return said;
  const pixKey = parsePixKey(key, type);
  if (pixKey) return { ...said, pixKey };
  remarks.push(because('INVALID_PIX_KEY'));
  return keepFields(said, (field) => field !== 'pixKey' && field !== 'pixKeyType');
}

/** What a row changes, field by field. A blank cell says nothing, so it never erases. */
export function rowChanges(facts: RowFacts): RowChanges {
  const remarks: Reason[] = [];
  const [worker, contract] = [workerSaid(facts, remarks), contractSaid(facts, remarks)];
  // Going by the file alone, so that the remark does not betray whether the register agrees with it.
  const { moves } = facts.record;
  const tellsOfLeaves = Boolean(moves?.leaves.length || moves?.cancelledLeaves.length);
  if (!facts.maySetSensitive && (tellsOfLeaves || Object.keys(filledIn(facts.record)).some(isSensitive)))
    remarks.push(because('SENSITIVE_LEFT_OUT'));

  function against<Values extends object>(known: Values | undefined, said: Partial<Values>): Changes<Values> {
    const allowed: Partial<Values> = keepFields(said, (field) => facts.maySetSensitive || !isSensitive(field));
    return changesTo(known, changedFields(known ?? null, allowed));
  }
  const undated = against(facts.contract?.values, contract);
  return {
    worker: against(facts.person?.values, worker),
    contract: undated,
    moves: moves ? planMoves(moves, { ...facts, undated: undated.after }, remarks) : null,
    remarks,
  };
}

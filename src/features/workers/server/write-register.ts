import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../../../platform/server/context.ts';
import { chunksOf, insertMany, updateMany } from '../../../platform/server/database/bulk.ts';
import { parsePixKey } from '../../../rules/banking/pix.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { registrationKey } from '../../../rules/identity.ts';
import { requireEnabled } from '../../companies/server/index.ts';
import { addPeople, updatePeople } from '../../identity/server/index.ts';
import { refuse } from '../locales/server.ts';
import type { ContractValues, WorkerValues } from '../schemas.ts';
import { type ChangedDays, daysOfDates, daysOfWorkplace, tellOfChangedDays } from './changed-days.ts';
import { replaceLeaves } from './leaves.ts';
import { recordManagerChanges } from './manager-history.ts';
import { isInForce, type KnownContract, type KnownPerson, loadNames } from './register.ts';
import { lockContracts, requireNoLoop } from './reporting-lines.ts';
import { type DatedTerms, reviseTerms, termsAt } from './revise-terms.ts';
import { contracts, workers } from './tables.ts';
import { replaceTerms } from './terms-history.ts';
import { type Leave, type Timeline, withLeaveType } from './timeline.ts';
import { changedFields, isEmpty, pick, termsKeys } from './values.ts';

// The only writers of workers and contracts. They take any number at once, check no rights and audit nothing.
// They hold the rules that no way in may miss: no loop of managers, and no new contract at a disabled company.

export const statementRows = 1000;

export interface WorkerWrite {
  id: string;
  known: KnownPerson | null;
  values: WorkerValues;
}

export async function writeWorkers(context: Context, writes: readonly WorkerWrite[]): Promise<void> {
  const rowOf = ({ id, values }: WorkerWrite): WorkerValues & { id: string } => ({ id, ...values });
  const changed = writes.filter(({ known, values }) => known && !isEmpty(changedFields(known.values, values)));
  await addPeople(context, writes.filter(({ known }) => !known).map(rowOf));
  if (changed.length > 0) await updatePeople(context, changed.map(rowOf));
  await insertMany(context, workers, writes.filter(({ known }) => !known?.isWorker).map(rowOf));
  await updateMany(context, workers, changed.filter(({ known }) => known?.isWorker).map(rowOf));
}

export interface ContractWrite {
  id: string;
  workerId: string;
  companyId: string;
  known: KnownContract | null;
  values: ContractValues;
  /** The day from which changed terms hold; today by default. */
  effectiveOn?: string | null;
  /** Each part given replaces the contract's own, whatever `values` says of it. */
  timeline?: Partial<Timeline> | undefined;
}

/** The contract's terms after the write, or null when they stay as they are. */
function termsAfter({ known, values, effectiveOn, timeline }: ContractWrite, today: string): DatedTerms[] | null {
  if (timeline?.terms) return isDeepStrictEqual(timeline.terms, known?.terms) ? null : timeline.terms;
  const terms = pick(values, termsKeys);
  if (!known) {
    const { admissionDate } = values;
    return [{ ...terms, validFrom: admissionDate && admissionDate < today ? admissionDate : today }];
  }
  const from = effectiveOn ?? today;
  // Naming the day of a scheduled change restates that change, which is also how it is called off.
  const restates = from > today && known.terms.some(({ validFrom }) => validFrom === from);
  const changes = changedFields(termsAt(known.terms, restates ? from : today), terms);
  return isEmpty(changes) ? null : reviseTerms(known.terms, changes, { from, today });
}

/** The contract's leaves after the write, or null when they stay as they are. */
function leavesAfter({ known, values, effectiveOn, timeline }: ContractWrite, today: string): Leave[] | null {
  if (timeline?.leaves) return isDeepStrictEqual(timeline.leaves, known?.leaves ?? []) ? null : timeline.leaves;
  if (values.leaveType === (known?.values.leaveType ?? null) || !isInForce(values, today)) return null;
  return withLeaveType(known?.leaves ?? [], values.leaveType, { since: effectiveOn ?? today, today });
}

type ContractRow = Omit<typeof contracts.$inferInsert, 'customerId' | 'createdAt'> & { id: string };

function contractRow({ id, workerId, companyId, known, values, timeline }: ContractWrite): ContractRow {
  const { registration, pixKey, pixKeyType } = values;
  const { termination = { day: values.terminationDate, reason: known?.terminationReason } } = timeline ?? {};
  return {
    ...values,
    id,
    workerId,
    companyId,
    terminationDate: termination?.day ?? null,
    terminationReason: (termination?.day && termination.reason) || null,
    registrationKey: registration && registrationKey(registration),
    pixKey: (pixKey && pixKeyType && parsePixKey(pixKey, pixKeyType)) || pixKey,
  };
}

const bankKeys = ['bankName', 'bankNumber', 'agency', 'account', 'accountType', 'pixKey', 'pixKeyType'] as const;
export type BankData = Pick<ContractValues, (typeof bankKeys)[number]>;

function changesBankData(write: ContractWrite): boolean {
  const { known } = write;
  if (!known) return false;
  const [before, after] = [contractRow({ ...write, values: known.values }), contractRow(write)];
  return bankKeys.some((key) => before[key] !== after[key]);
}

function daysChangedBy(write: ContractWrite, today: string): ChangedDays[] {
  const { id, known } = write;
  if (!known) return [];
  const terms = termsAfter(write, today);
  const changed = [
    ...daysOfDates(known.values, contractRow(write)),
    ...(terms ? daysOfWorkplace(known.terms, terms) : []),
  ];
  return changed.map((days) => ({ contractId: id, ...days }));
}

async function writeChunk(context: Context, writes: readonly ContractWrite[]): Promise<void> {
  const today = dayOf(context.now);
  await requireEnabled(
    context,
    writes.flatMap(({ known, companyId }) => (known ? [] : companyId)),
  );
  await updateMany(context, contracts, writes.filter(({ known }) => known).map(contractRow));
  await updateMany(
    context,
    contracts,
    writes.filter(changesBankData).map(({ id }) => ({ id, bankDataChangedAt: context.now })),
  );
  await insertMany(
    context,
    contracts,
    writes.filter(({ known }) => !known).map((write) => ({ ...contractRow(write), createdAt: context.now })),
  );
  await replaceTerms(
    context,
    writes.flatMap((write) => {
      const terms = termsAfter(write, today);
      return terms ? [{ contractId: write.id, companyId: write.companyId, terms }] : [];
    }),
  );
  await replaceLeaves(
    context,
    writes.flatMap((write) => {
      const leaves = leavesAfter(write, today);
      return leaves ? [{ contractId: write.id, leaves }] : [];
    }),
  );
  await tellOfChangedDays(
    context,
    writes.flatMap((write) => daysChangedBy(write, today)),
  );
  await recordManagerChanges(
    context,
    writes.flatMap(({ id, known, values: { managerId: after } }) =>
      known && known.values.managerId !== after ? [{ contractId: id, before: known.values.managerId, after }] : [],
    ),
  );
}

/** Refuses a loop of managers, which is judged on the whole: halfway through, two people may be swapping places. */
export async function writeContracts(context: Context, writes: readonly ContractWrite[]): Promise<void> {
  if (writes.length === 0) return;
  await lockContracts(context);
  const own = writes.find(({ workerId, values }) => values.managerId === workerId);
  if (own) throw refuse('MANAGER_LOOP', { name: (await loadNames(context, [own.workerId]))(own.workerId) });

  for (const chunk of chunksOf(writes, statementRows)) await writeChunk(context, chunk);
  await requireNoLoop(
    context,
    writes.flatMap(({ id, values }) => (values.managerId ? [id] : [])),
  );
}

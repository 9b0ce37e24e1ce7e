import type { Context } from '../../../platform/server/context.ts';
import { insertMany, updateMany } from '../../../platform/server/database/bulk.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { registrationKey } from '../../../rules/identity.ts';
import { addPeople, updatePeople } from '../../identity/server/index.ts';
import { parsePixKey } from '../pix-key.ts';
import type { ContractValues, WorkerValues } from '../schemas.ts';
import type { KnownContract, KnownPerson } from './register.ts';
import { type DatedTerms, reviseTerms, termsAt } from './revise-terms.ts';
import { contracts, workers } from './tables.ts';
import { replaceTerms } from './terms-history.ts';
import { changedFields, isEmpty, pick, termsKeys } from './values.ts';

// The only writers of workers and contracts. They take any number at once, check nothing and audit nothing.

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
}

/** The contract's terms after the write, or null when they stay as they are. */
function termsAfter({ known, values, effectiveOn }: ContractWrite, today: string): DatedTerms[] | null {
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

function contractRow({
  id,
  workerId,
  companyId,
  values,
}: ContractWrite): Omit<typeof contracts.$inferInsert, 'customerId' | 'createdAt'> & { id: string } {
  const { registration, pixKey, pixKeyType } = values;
  return {
    ...values,
    id,
    workerId,
    companyId,
    registrationKey: registration && registrationKey(registration),
    pixKey: (pixKey && pixKeyType && parsePixKey(pixKey, pixKeyType)) || pixKey,
  };
}

export async function writeContracts(context: Context, writes: readonly ContractWrite[]): Promise<void> {
  const today = dayOf(context.now);
  await updateMany(context, contracts, writes.filter(({ known }) => known).map(contractRow));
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
}

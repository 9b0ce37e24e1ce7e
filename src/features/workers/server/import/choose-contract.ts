import type { WorkerRecord } from '../../../../formats/records.ts';
import { registrationKey } from '../../../../rules/identity.ts';
import type { KnownContract } from '../register.ts';

type Said = Pick<WorkerRecord, 'registration' | 'admissionDate'>;

/** By registration where both have one, and otherwise by admission date. */
function names(row: Said, { values }: KnownContract): boolean {
  if (row.registration && values.registration)
    return registrationKey(row.registration) === registrationKey(values.registration);
  return row.admissionDate !== null && row.admissionDate === values.admissionDate;
}

/** A rehire or a second job, which must not overwrite the contract before it. */
function isAnotherJob(row: Said, { values }: KnownContract): boolean {
  if (!row.admissionDate) return Boolean(row.registration && values.registration && values.terminationDate);
  if (values.terminationDate && row.admissionDate > values.terminationDate) return true;
  return Boolean(
    row.registration && values.registration && values.admissionDate && row.admissionDate !== values.admissionDate,
  );
}

/** Which of a person's contracts at one company a row is about, given the file's other rows for them there. */
export function chooseContract(
  row: Said,
  contracts: readonly KnownContract[],
  otherRows: readonly Said[],
): KnownContract | 'new' | 'unclear' {
  const named = contracts.filter((contract) => names(row, contract));
  const [exact] = named.length > 1 && row.registration ? named.filter(({ values }) => values.registration) : [];
  if (exact) return exact;
  if (named.length > 1) return 'unclear';
  if (named[0]) return named[0];

  const isTaken = (contract: KnownContract): boolean =>
    Boolean(row.registration ?? row.admissionDate) && otherRows.some((other) => names(other, contract));
  const possible = contracts.filter((contract) => !isTaken(contract) && !isAnotherJob(row, contract));
  if (possible.length <= 1) return possible[0] ?? 'new';
  if (row.registration) return 'new';
  const [open, ...others] = possible.filter(({ values }) => !values.terminationDate);
  return open && others.length === 0 ? open : 'unclear';
}

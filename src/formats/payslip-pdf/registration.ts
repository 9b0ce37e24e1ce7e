import { type Row, rowMeans } from './rows.ts';
import { parseDay } from './sheet.ts';
import type { Token } from './tokens.ts';
import { type Field, findFields } from './values.ts';
import type { PlacedName } from './worker-name.ts';

function parseRegistration([token]: Token[]): string | null {
  if (!token || token.amount !== null || parseDay([token])) return null;
  return /^[A-Z]{0,4}-?\d(?:[\d./-]*\d)?(?:-?[A-Z](?![A-Za-z]))?/.exec(token.text)?.[0] ?? null;
}

/** The worker's number at the employer, as printed. */
export function findRegistration(header: readonly Row[], worker: PlacedName | null): string | null {
  const fields = findFields(header, 'registration', parseRegistration);
  // These labels are also used for numbers that are not the payroll's own.
  const isLoose = ({ label }: Field<string>): boolean => /esocial|^(re|rf|id|reg)$/.test(label.key);
  const sure = fields.filter((field) => !isLoose(field));
  const labelled = sure.find(({ label }) => label.key.includes('mat')) ?? sure[0];
  return labelled?.value ?? worker?.code ?? codeNear(header, worker?.row ?? null) ?? fields[0]?.value ?? null;
}

/** A bare `Código` may be the company's or the job's, so only one close to the name counts. */
function codeNear(header: readonly Row[], nameRow: number | null): string | null {
  const codes = findFields(header, 'code', parseRegistration);
  const isAlone = (at: number): boolean =>
    header[at] !== undefined && !rowMeans(header[at], 'employer', 'position', 'department');
  const near =
    codes.find(({ row }) => row === (nameRow ?? row)) ??
    codes.find(({ row }) => Math.abs(row - (nameRow ?? row)) === 1 && isAlone(row));
  return near?.value ?? null;
}

import { eq, like, or, type SQL } from 'drizzle-orm';
import { hasWords } from '../../../platform/server/database/conditions.ts';
import { registrationKey } from '../../../rules/identity.ts';
import { people } from '../../identity/server/tables.ts';
import { contracts } from './tables.ts';

/** A name (accents ignored), a registration, or a CPF from its sixth digit on, in a query that joins `people` and `contracts`. */
export function matchesWorker(search: string | undefined): SQL | undefined {
  if (!search) return undefined;
  const digits = search.replace(/[\s.-]/g, '');
  return or(
    hasWords(people.foldedName, search),
    eq(contracts.registrationKey, registrationKey(search)),
    /^\d{6,11}$/.test(digits) ? like(people.cpf, `${digits}%`) : undefined,
  );
}

import { inArray, not, or, type SQL, sql } from 'drizzle-orm';
import type { WorkerRecord } from '../../../../formats/records.ts';
import type { Context } from '../../../../platform/server/context.ts';
import { anyOf } from '../../../../platform/server/database/conditions.ts';
import { registrationKey } from '../../../../rules/identity.ts';
import { type Import, recordsOf } from '../../../imports/server/index.ts';
import { importRecords } from '../../../imports/server/tables.ts';
import type { WorkerCandidate, WorkerPlan } from './plan.ts';

/** A row of the file that is not held or left out, and so has a say in what other rows may do. */
export interface FileRow {
  position: number;
  record: WorkerRecord;
  key: string | null;
  plan: WorkerPlan;
}

/** The ways in which a row can bear on another. Names are folded, and registrations are keys. */
export interface Mentions {
  cpfs: string[];
  emails: string[];
  registrations: string[];
  names: string[];
}

/** The import's other rows that share a person, e-mail or registration with these, or may be their managers. */
export async function loadRelatedRows(
  context: Context,
  source: Import,
  candidates: readonly WorkerCandidate[],
  managers: Mentions,
): Promise<FileRow[]> {
  const records = candidates.map(({ record }) => record);
  const among = (value: SQL, values: string[]): SQL => sql`${value} = any(${sql.param([...new Set(values)])})`;
  const { position, record, key, plan, searchText } = importRecords;
  const related = or(
    among(sql`said.cpf`, [...records.map(({ cpf }) => cpf), ...managers.cpfs]),
    among(sql`said.email`, [...records.flatMap(({ email }) => email ?? []), ...managers.emails]),
    among(sql`coalesce(nullif(ltrim(upper(said.registration), '0'), ''), left(said.registration, 1))`, [
      ...records.flatMap(({ registration }) => (registration ? [registrationKey(registration)] : [])),
      ...managers.registrations,
    ]),
    // The search text is the folded name, then the CPF.
    among(sql`split_part(${searchText}, ' ' || said.cpf, 1)`, managers.names),
  );
  const rows = await context.db
    .select({ position, record, key, plan })
    .from(importRecords)
    .crossJoinLateral(sql`jsonb_to_record(${record}) as said(cpf text, email text, registration text)`)
    .where(
      recordsOf(
        context,
        source,
        inArray(importRecords.state, ['ready', 'unchanged', 'published']),
        not(
          anyOf(
            importRecords.id,
            candidates.map(({ id }) => id),
          ),
        ),
        related,
      ),
    )
    .orderBy(position);
  return rows as FileRow[];
}

import { eq, inArray, isNull, not, or, sql } from 'drizzle-orm';
import type { AuditSubject } from '../../../platform/server/audit/audit.ts';
import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import { auditEntries } from '../../../platform/server/audit/tables.ts';
import { confidentialRows } from '../../../platform/server/confidential-rows.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { platformRoles } from '../../../platform/shared/roles.ts';
import { type Plan, reportDatasets } from '../../reports/server/index.ts';
import { fieldNames, frequencyNames } from '../locales/server.ts';
import { reportRuns, savedReports } from './tables.ts';

const kinds = ['report-run', 'saved-report'];

/** Which data was read, and never a filter's value or a report's name: either may say something about a person. */
export function factsOf({ dataset, columns, filters }: Plan): { dataset: string; columns: string[] } {
  const read = [...columns, ...filters.map(({ column }) => column)];
  return { dataset: dataset.id, columns: [...new Set(read.map(({ id }) => id))] };
}

const subjectOf = (kind: string): AuditSubject => ({
  kind,
  fields: {
    dataset: { name: fieldNames.dataset },
    columns: { name: fieldNames.columns },
    format: { name: fieldNames.format, as: (format) => format.toUpperCase() },
    frequency: { name: fieldNames.frequency, as: frequencyNames },
    amountCharged: { name: fieldNames.amount, as: 'money' },
  },
  reshape({ before, after }, { services, language }) {
    if (!after) return { before, after };
    const dataset = reportDatasets.in(services).find(({ id }) => id === after.dataset);
    const headers = Array.isArray(after.columns)
      ? { columns: after.columns.map((id: string) => dataset?.columns[id]?.header[language] ?? id).join(', ') }
      : {};
    return { before, after: { ...after, ...headers, dataset: dataset?.title[language] ?? after.dataset } };
  },
});

export const trailOffers: Offer[] = [
  ...kinds.map((kind) => auditSubjects.offer(subjectOf(kind))),
  ...[reportRuns, savedReports].map((table) =>
    confidentialRows.offer({ table, readable: ({ actor }) => eq(table.personId, actor.personId) }),
  ),
  // The operator is also an employer, whose HR must not learn what the platform's people report on.
  confidentialRows.offer({
    table: auditEntries,
    readable: ({ actor }) =>
      actor.role === 'ADMIN'
        ? sql`true`
        : sql`${or(
            not(inArray(auditEntries.subjectKind, kinds)),
            isNull(auditEntries.role),
            not(
              inArray(
                auditEntries.role,
                platformRoles.filter((role) => role !== actor.role),
              ),
            ),
          )}`,
  }),
];

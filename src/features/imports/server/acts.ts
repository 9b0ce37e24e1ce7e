import { and, eq } from 'drizzle-orm';
import { columnTargets } from '../../../formats/column-targets.ts';
import type { AuditSubject, Sides } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { sheetTypeNames } from '../../../rules/payslip.ts';
import { itemTypeNames, trailWords } from '../locales/server.ts';
import { importPermissions, mappingInput } from '../schemas.ts';
import { visibleImports } from './find-import.ts';
import { imports } from './tables.ts';

/** Records are counted, since their ids say nothing, and a mapping is spelled out. */
function reshape({ action, before, after }: Sides & { action: string }, { language }: ActorContext): Sides {
  if (action === 'import.decided') return { before, after: { records: Object.keys(after ?? {}).length } };
  if (Array.isArray(after?.recordIds)) return { before, after: { ...after, records: after.recordIds.length } };
  const mapping = mappingInput.safeParse(after).data;
  if (!mapping) return { before, after };

  const nameOf = (target: string): string =>
    columnTargets[mapping.kind].find(({ id }) => id === target)?.name[language] ?? target;
  const columns = Object.entries(mapping.columns).map(([header, target]) => `“${header}”: ${nameOf(target)}`);
  return { before, after: { kind: mapping.kind, columns } };
}

export const importSubject: AuditSubject = {
  kind: 'import',
  permission: importPermissions.view,
  fields: {
    kind: {
      name: trailWords.kind,
      as: {
        workers: trailWords.workers,
        payslips: trailWords.payslips,
        benefits: trailWords.benefits,
        'income-reports': trailWords.incomeReports,
        'vacation-balances': trailWords.vacationBalances,
        punches: trailWords.punches,
        mirrors: trailWords.mirrors,
        'bank-return': trailWords.bankReturn,
        'bank-balances': trailWords.bankBalances,
      },
    },
    companyId: { name: trailWords.company, as: 'company' },
    period: { name: trailWords.period, as: 'month' },
    sheetType: { name: trailWords.sheetType, as: sheetTypeNames },
    columns: { name: trailWords.columns },
    records: { name: trailWords.records },
    dismissed: { name: trailWords.dismissed },
    item: { name: trailWords.item },
    itemType: { name: trailWords.itemType, as: itemTypeNames },
    nature: { name: trailWords.nature },
    document: { name: trailWords.document },
    page: { name: trailWords.page },
    at: { name: trailWords.at, as: 'instant' },
    fileId: null,
    publicationId: null,
    recordIds: null,
  },
  reshape,
  routes: { '/imports': trailWords.list, '/imports/:id': trailWords.record, '/import-kinds': trailWords.templates },
  async names(context, ids) {
    const rows = await context.db
      .select({ id: imports.id, name: files.name })
      .from(imports)
      .innerJoin(files, and(eq(files.customerId, imports.customerId), eq(files.id, imports.fileId)))
      .where(visibleImports(context, anyOf(imports.id, ids)));
    return rows.map(({ id, name }) => [id, name]);
  },
};

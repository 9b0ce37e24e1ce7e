import { formatDay } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { gapNames } from '../locales/server.ts';
import type { BundleContract, BundleGap, BundleScope } from './bundle-source.ts';
import type { ReportTable } from './report.ts';

export const daysAtTaker = ({ spans }: BundleContract): string =>
  spans.map(({ from, to }) => `${formatDay(from)} a ${formatDay(to)}`).join('; ') || 'nenhum neste mês';

export function gapsTable({ contracts }: BundleScope, gaps: BundleGap[]): ReportTable {
  const byContract = groupsByKey(gaps, (gap) => gap.contractId);
  return {
    columns: [
      { header: 'Trabalhador', width: 5 },
      { header: 'Matrícula', width: 2 },
      { header: 'Pendência', width: 4 },
      { header: 'Documento', width: 6 },
    ],
    rows: contracts.flatMap(({ id, name, registration }) =>
      (byContract.get(id) ?? []).map(({ kind, title }) => [
        ...[name, registration ?? ''],
        ...[gapNames[kind]['pt-BR'], title?.['pt-BR'] ?? ''],
      ]),
    ),
  };
}

import { Stack, Title } from '@mantine/core';
import { IconChartBarOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Area } from '../../../platform/shared/roles.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import type { Column } from '../../../platform/web/list/columns.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useIsClosed } from '../../../platform/web/navigation/closed-screens.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { formatDay, formatPeriod } from '../../../rules/calendar.ts';
import { type IndicatorId, layouts } from '../catalogue.ts';
import type { IndicatorRow } from '../schemas.ts';
import { useMeasureColumns } from './months-table.tsx';
import { useSells } from './use-indicators.ts';

/** The heading of each column that an indicator's rows have, and the screen of their record in each area. */
interface RowKind {
  name: 'worker' | 'company' | 'customer';
  tag?: 'state' | 'movement' | 'group';
  day?: 'day' | 'since';
  screens?: Partial<Record<Area, string>>;
}

const worker: RowKind = { name: 'worker', screens: { rh: 'trabalhadores' } };
const payslip: RowKind = {
  name: 'worker',
  screens: { rh: 'recibos-pagamentos', gestor: 'visualiza-recibo-pagamento' },
};
const timesheet: RowKind = { name: 'worker', screens: { rh: 'pontofopagview', gestor: 'pontofopagview' } };
const account: RowKind = { name: 'customer', screens: { admin: 'accessgroup', revendedor: 'grupo-acesso' } };
const invoice: RowKind = { name: 'customer', day: 'day', screens: { admin: 'faturas' } };

const kinds: Record<IndicatorId, RowKind> = {
  headcount: { ...worker, day: 'since' },
  turnover: { ...worker, tag: 'movement', day: 'day' },
  'payroll-cost': payslip,
  overtime: timesheet,
  absenteeism: timesheet,
  'confirmation-rate': { ...payslip, tag: 'state' },
  'time-to-answer': {
    name: 'worker',
    tag: 'state',
    day: 'day',
    screens: { rh: 'solicitacoes', gestor: 'solicitacoes' },
  },
  diversity: { name: 'company', tag: 'group' },
  'pay-gap': { name: 'company' },
  customers: { ...account, day: 'since' },
  'sign-ups': { ...account, tag: 'state', day: 'day' },
  billing: invoice,
  'reseller-receipts': invoice,
  commissions: invoice,
};

interface RowsBehindProps {
  id: IndicatorId;
  period: string;
  companyId: string | undefined;
}

export function RowsBehind({ id, period, companyId }: RowsBehindProps): ReactElement {
  const { t } = useTranslation('indicators');
  const [area, isClosed] = [useArea(), useIsClosed()];
  const title = t('rowsOf', { month: formatPeriod(period, useLanguage()) });
  const list = useList(
    useSells() ? '/api/v1/sales-indicators/{indicator}/rows' : '/api/v1/indicators/{indicator}/rows',
    { path: { indicator: id }, query: { period, ...(companyId && { companyId }) }, pageSize: 25 },
  );
  const kind = kinds[id];
  const facts: Column<IndicatorRow>[] = [];
  if (kind.name === 'worker') facts.push({ header: t('column.company'), cell: (row) => row.company, phone: 'wide' });
  if (kind.tag) facts.push({ header: t(`column.${kind.tag}`), cell: ({ tag }) => tag && t(`tag.${tag}`) });
  if (kind.day) facts.push({ header: t(`column.${kind.day}`), cell: ({ day }) => day && formatDay(day), nowrap: true });
  const measures = useMeasureColumns(layouts[id].rows);

  function linkOf({ recordId }: IndicatorRow): string | undefined {
    const screen = kind.screens?.[area];
    const address = `/${area}/${screen}/${recordId}`;
    return screen && recordId && !isClosed(address) ? address : undefined;
  }

  return (
    <Stack component="section" gap="sm">
      <Title order={2}>{title}</Title>
      <DataTable<IndicatorRow>
        label={title}
        list={list}
        rowLink={linkOf}
        columns={[{ header: t(`column.${kind.name}`), cell: (row) => row.name }, ...facts, ...measures]}
        empty={{ icon: IconChartBarOff, tone: 'neutral', title: t('noRows') }}
      />
    </Stack>
  );
}

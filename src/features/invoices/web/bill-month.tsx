import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { serverNow } from '../../../platform/web/api/server-clock.ts';
import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { MonthInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { addMonths, dayOf, formatDay, isPeriod } from '../../../rules/calendar.ts';
import { formatMoney, sum } from '../../../rules/money.ts';

type Previewed = ResponseOf<'get', '/api/v1/invoice-runs/preview'>['items'];

function PreviewRows({ items }: { items: Previewed }): ReactElement {
  const { t } = useTranslation('invoices');
  if (items.length === 0) return <Text c="dimmed">{t('run.none')}</Text>;
  return (
    <Rows
      label={t('run.preview')}
      items={items}
      columns={[
        { header: t('customer'), cell: ({ customerName }) => customerName },
        { header: t('activeWorkers'), cell: ({ activeWorkers }) => activeWorkers, align: 'right' },
        { header: t('dueDate'), cell: ({ dueDate }) => formatDay(dueDate), nowrap: true },
        { header: t('total'), cell: ({ total }) => <Money value={total} />, align: 'right' },
        {
          header: t('state'),
          phone: 'wide',
          cell: ({ outcome, adjustmentDue }) => (
            <Group gap={4}>
              <StatusBadge tone={outcome === 'to-issue' ? 'accent' : 'neutral'}>
                {t(`run.outcomes.${outcome}`)}
              </StatusBadge>
              {adjustmentDue && <StatusBadge tone="warning">{t('run.adjustmentDue')}</StatusBadge>}
            </Group>
          ),
        },
      ]}
    />
  );
}

function Preview({ period, onDone }: { period: string; onDone: () => void }): ReactElement {
  const { t } = useTranslation('invoices');
  const query = api.useQuery('get', '/api/v1/invoice-runs/preview', { params: { query: { period } } });
  const run = api.useMutation('post', '/api/v1/invoice-runs', {
    onSuccess: ({ issued, total, failed }) => {
      if (issued > 0) showSuccess(t('run.done', { issued, amount: formatMoney(total) }));
      if (failed.length === 0) onDone();
    },
  });
  const failed = run.data?.failed ?? [];

  return (
    <Loaded query={query}>
      {({ items, collects }) => {
        const toIssue = items.filter(({ outcome }) => outcome === 'to-issue');
        return (
          <>
            {!collects && <Notice tone="warning">{t('run.noAccount')}</Notice>}
            <PreviewRows items={items} />
            {failed.length > 0 && (
              <Notice tone="danger" title={t('run.failed')}>
                {failed.map(({ contractId, customerName, reason }) => (
                  <div key={contractId}>
                    {customerName}: {reason}
                  </div>
                ))}
              </Notice>
            )}
            <Group justify="space-between">
              <Money value={sum(toIssue.map(({ total }) => total))} size="xl" fw={620} />
              <Button
                disabled={toIssue.length === 0}
                loading={run.isPending}
                onClick={() => run.mutate({ body: { period } })}
              >
                {t('run.issue', { count: toIssue.length })}
              </Button>
            </Group>
          </>
        );
      }}
    </Loaded>
  );
}

export function BillMonth({ onDone }: { onDone: () => void }): ReactElement {
  const { t } = useTranslation('invoices');
  const [period, setPeriod] = useState(() => addMonths(dayOf(new Date(serverNow())).slice(0, 7), -1));
  return (
    <Stack>
      <MonthInput label={t('period')} required maw={200} value={period} onChange={setPeriod} />
      {isPeriod(period) && <Preview key={period} period={period} onDone={onDone} />}
    </Stack>
  );
}

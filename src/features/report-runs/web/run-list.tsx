import { ActionIcon, Button, Group, Stack, Text } from '@mantine/core';
import { IconDownload, IconFileSpreadsheet, IconTrash } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { useDownload } from '../../../platform/web/api/files.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { BatchBar } from '../../../platform/web/list/batch-bar.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useSelection } from '../../../platform/web/list/use-selection.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import { formatSize } from '../../downloads/web/archive-list.tsx';
import { mostRows } from '../../reports/schemas.ts';
import { fileDays } from '../schemas.ts';

type Run = ItemOf<'/api/v1/report-runs'>;

const tones = {
  waiting: 'info',
  processing: 'info',
  finished: 'success',
  'no-data': 'neutral',
  error: 'danger',
} as const;
const isUnfinished = ({ state }: Run): boolean => state === 'waiting' || state === 'processing';

export function RunList(): ReactElement {
  const { t } = useTranslation(['report-runs', 'common']);
  const language = useLanguage();
  const list = useList('/api/v1/report-runs', { pollWhile: (items) => items.some(isUnfinished) });
  const selection = useSelection(list.items, ({ can }) => can.delete);
  const remove = (ids: string[]) =>
    confirm({
      title: t('runs.removeTitle'),
      message: t('runs.removeMessage'),
      confirmLabel: t('runs.remove', { count: ids.length }),
      danger: true,
      action: () => client.POST('/api/v1/report-run-deletions', { body: { ids } }),
    });
  const fileOf = ({ format, rowCount, size }: Run): string =>
    [format.toUpperCase(), rowCount && t('rows', { count: rowCount }), size && formatSize(size, language)]
      .filter(Boolean)
      .join(' · ');

  return (
    <Stack gap="md">
      <DataTable
        label={t('runs.label')}
        list={list}
        selection={selection}
        rowActions={(run) => <Actions run={run} onRemove={() => remove([run.id])} />}
        columns={[
          { header: t('runs.report'), cell: (run) => <Name run={run} /> },
          { header: t('runs.file'), cell: fileOf, phone: 'wide' },
          { header: t('runs.requested'), cell: ({ createdAt }) => <Instant value={createdAt} /> },
          { header: t('runs.state'), cell: (run) => <State run={run} />, width: 240, phone: 'wide' },
        ]}
        empty={{
          icon: IconFileSpreadsheet,
          title: t('runs.empty'),
          description: t('runs.emptyNext', { days: fileDays }),
        }}
      />
      <BatchBar selection={selection}>
        <Button color="red" onClick={() => remove(selection.ids)}>
          {t('common:action.delete')}
        </Button>
      </BatchBar>
    </Stack>
  );
}

function Name({ run: { name, filters, scheduled, amountCharged } }: { run: Run }): ReactElement {
  const { t } = useTranslation('report-runs');
  const facts = [
    scheduled && t('runs.scheduled'),
    ...filters,
    amountCharged && t('charged', { amount: formatMoney(amountCharged) }),
  ];
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      <Text size="sm" fw={560}>
        {name}
      </Text>
      <Text fz={13} fw={400} c="dimmed">
        {facts.filter(Boolean).join(' · ')}
      </Text>
    </div>
  );
}

function State({ run: { state, failure, closed, format, expiresAt } }: { run: Run }): ReactElement {
  const { t } = useTranslation('report-runs');
  function noteOf(): string | null {
    if (failure) return t(`runs.failures.${failure}`, { most: mostRows[format] });
    if (closed) return t(`runs.closed.${closed}`);
    return expiresAt && t('runs.until', { day: formatDay(dayOf(new Date(expiresAt))) });
  }
  return (
    <Stack gap={2} align="start">
      <StatusBadge tone={closed ? 'neutral' : tones[state]}>{t(`runs.states.${state}`)}</StatusBadge>
      <Text fz={13} c="dimmed">
        {noteOf()}
      </Text>
    </Stack>
  );
}

function Actions({ run: { id, name, can }, onRemove }: { run: Run; onRemove: () => void }): ReactElement {
  const { t } = useTranslation();
  const download = useDownload();
  return (
    <Group gap={4} wrap="nowrap" justify="end">
      {can.download && (
        <ActionIcon
          variant="light"
          color="brand"
          aria-label={`${t('action.download')}: ${name}`}
          loading={download.isPending}
          onClick={() => download.mutate({ path: `/api/v1/report-runs/${id}/file` })}
        >
          <IconDownload size={18} aria-hidden />
        </ActionIcon>
      )}
      <ActionIcon aria-label={`${t('action.delete')}: ${name}`} onClick={onRemove}>
        <IconTrash size={18} aria-hidden />
      </ActionIcon>
    </Group>
  );
}

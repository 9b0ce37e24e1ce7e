import { Button, Stack, Switch } from '@mantine/core';
import { IconArrowsExchange } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { CompanyFilter } from '../../companies/web/company-filter.tsx';
import { formatTimes } from '../locales/words.ts';
import { weekHolding } from '../week.ts';
import { type ShiftChange, today } from './schedule.ts';

export function ShiftChangesPanel(): ReactElement {
  const { t } = useTranslation('schedules');
  const [withPast, setWithPast] = useState(false);
  const list = useList('/api/v1/shift-changes', {
    filters: ['companyId'],
    query: withPast ? {} : { from: weekHolding(today()).monday },
    pageSize: 25,
  });

  async function undo({ id, name, day }: ShiftChange): Promise<void> {
    const confirmed = await confirm({
      title: t('change.undoTitle', { name, day: formatDay(day) }),
      message: t('change.undoAbout'),
      confirmLabel: t('undo'),
      danger: true,
      action: () => client.DELETE('/api/v1/shift-changes/{id}', { params: { path: { id } } }),
    });
    if (confirmed) showSuccess(t('change.undone'));
  }

  return (
    <Stack gap="md">
      <ListToolbar list={list} search={t('roster.searchHint')}>
        <CompanyFilter list={list} />
        <Switch
          style={{ alignSelf: 'center' }}
          label={t('change.withPast')}
          checked={withPast}
          onChange={(event) => setWithPast(event.currentTarget.checked)}
        />
      </ListToolbar>
      <DataTable
        label={t('change.tab')}
        list={list}
        columns={[
          { header: t('worker'), cell: ({ name }) => name },
          { header: t('day'), nowrap: true, cell: ({ day }) => formatDay(day) },
          {
            header: t('times'),
            phone: 'wide',
            cell: ({ shift }) => (shift ? formatTimes(shift.times) : t('state.off')),
          },
          { header: t('kind'), cell: ({ kind }) => t(`change.kind.${kind}`) },
          { header: t('change.by'), cell: ({ createdByName }) => createdByName },
          { header: t('note'), phone: 'wide', cell: ({ note }) => note },
        ]}
        rowActions={(change) =>
          change.can.remove && (
            <Button variant="subtle" size="xs" onClick={() => undo(change)}>
              {t('undo')}
            </Button>
          )
        }
        empty={{ icon: IconArrowsExchange, title: t('change.none'), description: t('change.noneNext') }}
      />
    </Stack>
  );
}

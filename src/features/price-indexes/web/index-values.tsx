import { Button, Group, Menu, Stack, Text } from '@mantine/core';
import { IconChartLine } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { RowMenu } from '../../../platform/web/list/row-menu.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { addMonths, formatDay } from '../../../rules/calendar.ts';
import { formatPercent, type IndexValue } from '../../../rules/price-index.ts';
import type { PriceIndex, SavedValues } from '../schemas.ts';
import { ImportForm } from './import-form.tsx';
import { SavedNotice } from './saved-notice.tsx';
import { SourceBadge } from './source-badge.tsx';
import { ValueForm } from './value-form.tsx';

export function IndexValues({ index }: { index: PriceIndex }): ReactElement {
  const { t } = useTranslation(['price-indexes', 'common']);
  const { id, name, series, publisher, lastMonth, missingMonths, can } = index;
  const path = { index: id };
  const list = useList('/api/v1/price-indexes/{index}/values', { path, pageSize: 25 });
  const [typing, importing] = [useDialog<IndexValue>(), useDialog()];
  const [saved, setSaved] = useState<SavedValues | null>(null);
  const fetching = api.useMutation('post', '/api/v1/price-indexes/{index}/fetches', { onSuccess: setSaved });
  const nextMonth = missingMonths.at(-1) ?? (lastMonth ? addMonths(lastMonth, 1) : '');

  const remove = (month: string): Promise<boolean> =>
    confirm({
      title: t('remove.title', { month: formatDay(month) }),
      message: t('remove.message'),
      confirmLabel: t('remove.confirm'),
      danger: true,
      action: () =>
        client.DELETE('/api/v1/price-indexes/{index}/values/{month}', { params: { path: { ...path, month } } }),
    });

  return (
    <Section title={t('valuesOf', { name })} description={t('series', { publisher, series })}>
      <Stack gap="md">
        {can.edit && (
          <Group gap="xs">
            {can.fetch && (
              <Button loading={fetching.isPending} onClick={() => fetching.mutate({ params: { path } })}>
                {t('fetch')}
              </Button>
            )}
            <Button variant={can.fetch ? 'default' : 'filled'} onClick={() => importing.open()}>
              {t('import.open')}
            </Button>
            <Button variant="default" onClick={() => typing.open({ month: nextMonth, percent: '' })}>
              {t('type.open')}
            </Button>
          </Group>
        )}
        {saved && <SavedNotice saved={saved} />}
        {missingMonths.length > 0 && (
          <Notice tone="warning">{t('gaps', { months: missingMonths.map(formatDay).join(', ') })}</Notice>
        )}
        <DataTable
          label={t('valuesOf', { name })}
          list={list}
          columns={[
            { header: t('month'), cell: (value) => formatDay(value.month), nowrap: true },
            { header: t('percent'), cell: (value) => formatPercent(value.percent), align: 'right' },
            {
              header: t('accumulated'),
              cell: (value) => value.accumulatedPercent && formatPercent(value.accumulatedPercent),
              align: 'right',
            },
            { header: t('source'), cell: (value) => <SourceBadge source={value.source} /> },
          ]}
          rowActions={(value) => (
            <RowMenu name={formatDay(value.month)}>
              {can.edit && <Menu.Item onClick={() => typing.open(value)}>{t('common:action.edit')}</Menu.Item>}
              {can.edit && (
                <Menu.Item color="red" onClick={() => remove(value.month)}>
                  {t('common:action.delete')}
                </Menu.Item>
              )}
            </RowMenu>
          )}
          empty={{ icon: IconChartLine, title: t('empty.title'), description: t('empty.next') }}
        />
        <Text size="xs" c="dimmed">
          {t('rounding')} {can.edit && !can.fetch && t('fetchingOff')}
        </Text>
      </Stack>
      <Dialog dialog={typing} title={t('type.title', { name })} description={t('type.hint')}>
        <ValueForm index={id} value={typing.subject} onDone={typing.close} />
      </Dialog>
      <Dialog dialog={importing} title={t('import.title', { name })} description={t('import.hint', { series })}>
        <ImportForm
          index={id}
          onCancel={importing.close}
          onSaved={(result) => {
            setSaved(result);
            importing.close();
          }}
        />
      </Dialog>
    </Section>
  );
}

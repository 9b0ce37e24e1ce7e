import { Button } from '@mantine/core';
import { IconFileDollar } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { MonthFilter, SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { fileFilters } from '../schemas.ts';
import { FileBadge } from './file-badge.tsx';
import { FileForm } from './forms.tsx';
import { useSide } from './use-side.ts';

export default function FilesScreen(): ReactElement {
  const { t } = useTranslation('payroll-deductions');
  const { isEmployer, path, title } = useSide();
  const list = useList('/api/v1/deduction-files', { filters: ['period', 'state'] });
  const making = useDialog();
  const go = useGo();
  const make = usePermission('deductions.manage') && <Button onClick={() => making.open()}>{t('make.open')}</Button>;
  const options = fileFilters.map((value) => ({ value, label: t(`states.${value}`) }));

  return (
    <Page title={title} description={t(isEmployer ? 'hr.description' : 'description')} actions={make}>
      <ListToolbar list={list}>
        <MonthFilter list={list} name="period" label={t('period')} />
        <SelectFilter list={list} name="state" label={t('state')} options={options} />
      </ListToolbar>
      <DataTable
        label={title}
        list={list}
        rowLink={({ id }) => `${path}/${id}`}
        columns={[
          { header: t('company'), cell: (file) => file.companyName },
          { header: t('period'), cell: (file) => formatDay(file.period), nowrap: true },
          { header: t('asked'), cell: (file) => <Money value={file.asked} />, align: 'right' },
          {
            header: t('deducted'),
            cell: (file) => <Money value={file.state === 'awaiting' ? null : file.deducted} />,
            align: 'right',
          },
          { header: t('owed'), cell: (file) => <Money value={file.owed || null} />, align: 'right' },
          { header: t('state'), cell: (file) => <FileBadge state={file.state} />, phone: 'wide' },
        ]}
        empty={{ icon: IconFileDollar, title: t('empty'), description: t(isEmployer ? 'hr.emptyNext' : 'emptyNext') }}
      />
      <Dialog dialog={making} title={t('make.open')} description={t('make.hint')}>
        <FileForm onMade={(id) => go(`${path}/${id}`)} onCancel={making.close} />
      </Dialog>
    </Page>
  );
}

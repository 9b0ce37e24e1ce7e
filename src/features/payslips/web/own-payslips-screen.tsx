import { SegmentedControl } from '@mantine/core';
import { IconReceipt2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MonthFilter } from '../../../platform/web/list/filters.tsx';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { OwnPayslipList } from './own-payslip-list.tsx';

const pageSize = 3;

export default function OwnPayslipsScreen(): ReactElement {
  const { t } = useTranslation(['payslips', 'deliveries']);
  const list = useList('/api/v1/me/payslips', { filters: ['state', 'period'], pageSize });
  return (
    <Page title={t('own.title')} width="narrow">
      {(list.isFiltered || list.isStale || (list.total ?? 0) > pageSize) && (
        <ListToolbar list={list}>
          <SegmentedControl
            size="md"
            w={{ base: '100%', sm: 'auto' }}
            aria-label={t('own.which')}
            value={list.criteria.state ?? ''}
            onChange={(state) => list.setFilter('state', state)}
            data={[
              { value: '', label: t('own.all') },
              { value: 'pending', label: t('own.pending') },
            ]}
          />
          <MonthFilter list={list} name="period" label={t('own.month')} />
        </ListToolbar>
      )}
      <ListFrame list={list} empty={{ icon: IconReceipt2, title: t('own.empty'), description: t('own.emptyNext') }}>
        <OwnPayslipList payslips={list.items} />
      </ListFrame>
    </Page>
  );
}

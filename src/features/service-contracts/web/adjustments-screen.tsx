import { Button } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { adjustmentOutcomes, type ShownAdjustment } from '../schemas.ts';
import { AdjustmentDialog, useAdjustmentColumns } from './adjustment-rows.tsx';
import { indexOptions, useWords } from './words.ts';

export default function AdjustmentsScreen(): ReactElement {
  const { t } = useTranslation('service-contracts');
  const list = useList('/api/v1/service-contract-adjustments', { filters: ['priceIndex', 'outcome'] });
  const columns = useAdjustmentColumns(useWords().whose);
  const showing = useDialog<ShownAdjustment>();
  const outcomes = adjustmentOutcomes.map((value) => ({ value, label: t(`history.outcomes.${value}`) }));
  const due = (
    <Button variant="default" component={Link} to="/admin/contrato?adjustmentDue=true">
      {t('history.seeDue')}
    </Button>
  );

  return (
    <Page title={t('history.title')} description={t('history.description')} actions={due}>
      <ListToolbar list={list} search={t('searchHint')}>
        <SelectFilter list={list} name="priceIndex" label={t('index')} options={indexOptions} />
        <SelectFilter list={list} name="outcome" label={t('history.outcome')} options={outcomes} />
      </ListToolbar>
      <DataTable
        label={t('history.title')}
        list={list}
        columns={columns}
        onRowClick={showing.open}
        empty={{ icon: IconHistory, title: t('history.none'), description: t('history.noneNext') }}
      />
      <AdjustmentDialog dialog={showing} linksToContract />
    </Page>
  );
}

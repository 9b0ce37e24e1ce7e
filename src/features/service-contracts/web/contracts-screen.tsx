import { Button } from '@mantine/core';
import { IconContract } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { contractStates } from '../schemas.ts';
import { useContractColumns } from './contract-columns.tsx';
import { NewContract } from './new-contract.tsx';
import { contractLink, useWords } from './words.ts';

export default function ContractsScreen(): ReactElement {
  const { t } = useTranslation('service-contracts');
  const { whose } = useWords();
  const list = useList('/api/v1/service-contracts', { filters: ['state', 'adjustmentDue'] });
  const columns = useContractColumns((contract) => whose({ ...contract, contract }));
  const creating = useDialog();
  const create = usePermission('service-contracts.manage') && (
    <Button onClick={() => creating.open()}>{t('create.open')}</Button>
  );
  const states = contractStates.map((value) => ({ value, label: t(`states.${value}`) }));

  return (
    <Page title={t('title')} description={t('description')} actions={create}>
      <ListToolbar list={list} search={t('searchHint')}>
        <SelectFilter list={list} name="state" label={t('state')} options={states} />
        <SelectFilter
          list={list}
          name="adjustmentDue"
          label={t('adjustment')}
          options={[{ value: 'true', label: t('due') }]}
          width={200}
        />
      </ListToolbar>
      <DataTable
        label={t('title')}
        list={list}
        columns={columns}
        rowLink={({ id }) => contractLink(id)}
        empty={{ icon: IconContract, title: t('empty.title'), description: t('empty.next'), action: create }}
      />
      <NewContract dialog={creating} />
    </Page>
  );
}

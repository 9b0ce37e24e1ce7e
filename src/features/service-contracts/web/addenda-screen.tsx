import { Button } from '@mantine/core';
import { IconFilePlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { addendumStates } from '../schemas.ts';
import { useAddendumRows } from './addendum-rows.tsx';
import { ChooseContract } from './choose-contract.tsx';
import { contractLink, useWords } from './words.ts';

export default function AddendaScreen(): ReactElement {
  const { t } = useTranslation('service-contracts');
  const { whose } = useWords();
  const list = useList('/api/v1/service-contract-addenda', { filters: ['state'] });
  const rows = useAddendumRows(
    (addendum) => `${whose(addendum)} · ${t('addenda.numbered', { number: addendum.number })}`,
  );
  const creating = useDialog();
  const create = usePermission('service-contracts.amend') && (
    <Button onClick={() => creating.open()}>{t('addenda.create')}</Button>
  );
  const states = addendumStates.map((value) => ({ value, label: t(`addenda.states.${value}`) }));

  return (
    <Page title={t('addenda.title')} description={t('addenda.description')} actions={create}>
      <ListToolbar list={list} search={t('searchHint')}>
        <SelectFilter list={list} name="state" label={t('state')} options={states} />
      </ListToolbar>
      <DataTable
        {...rows}
        list={list}
        rowLink={({ contract }) => contractLink(contract.id)}
        empty={{ icon: IconFilePlus, title: t('addenda.none'), description: t('addenda.noneNext'), action: create }}
      />
      <Dialog dialog={creating} title={t('addenda.create')} description={t('addenda.hint')} size="lg">
        <ChooseContract onDone={creating.close} />
      </Dialog>
    </Page>
  );
}

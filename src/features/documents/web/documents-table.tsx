import { Button, Menu, Stack, Text } from '@mantine/core';
import { IconEye, IconEyeOff, IconFiles, IconTrash } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Person } from '../../../platform/web/display/person.tsx';
import type { EmptyStateProps } from '../../../platform/web/feedback/empty-state.tsx';
import { BatchBar } from '../../../platform/web/list/batch-bar.tsx';
import type { Column } from '../../../platform/web/list/columns.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { RowMenu } from '../../../platform/web/list/row-menu.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useSelection } from '../../../platform/web/list/use-selection.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { DeleteDialog, DeleteMenuItem } from '../../trash/web/delete-dialog.tsx';
import { documentPath } from '../paths.ts';
import { documentModes, documentStates } from '../schemas.ts';
import { type DocumentFilters, useDocumentTypes, type WorkerDocument } from './document.ts';
import { DocumentBadges } from './document-badges.tsx';
import { useVisibility } from './use-visibility.ts';

interface DocumentsTableProps {
  /** Fixed by the screen. The person narrows them further by search, type, state, mode and visibility. */
  filters?: DocumentFilters;
  empty?: EmptyStateProps;
  /** Sets its names in the URL apart, where a screen has another list. */
  prefix?: string;
}

const openFilters = ['typeId', 'state', 'mode', 'visible'] as const;

/** Workers' documents as HR and managers list them, with hiding, showing and deleting. */
export function DocumentsTable({ filters = {}, empty, prefix }: DocumentsTableProps): ReactElement {
  const { t } = useTranslation(['documents', 'common']);
  const area = useArea();
  const open = openFilters.filter((name) => filters[name] === undefined);
  const list = useList('/api/v1/worker-documents', { query: filters, filters: open, pageSize: 25, prefix });
  const selection = useSelection(list.items, ({ can }) => can.hide || can.show || can.delete);
  const deleting = useDialog<string[]>();
  const changeVisibility = useVisibility();
  const options = {
    typeId: useDocumentTypes().map(({ id, name }) => ({ value: id, label: name })),
    state: documentStates.map((value) => ({ value, label: t(`state.${value}`) })),
    mode: documentModes.map((value) => ({ value, label: t(`mode.${value}`) })),
    visible: [
      { value: 'true', label: t('visible') },
      { value: 'false', label: t('hidden') },
    ],
  };
  const chosenTo = (act: 'hide' | 'show' | 'delete'): string[] =>
    selection.items.filter(({ can }) => can[act]).map(({ id }) => id);
  const changeChosen = async (act: 'hide' | 'show'): Promise<void> => {
    if (await changeVisibility(chosenTo(act), act === 'show')) selection.clear();
  };

  const worker: Column<WorkerDocument> = {
    header: t('field.worker'),
    cell: ({ workerName, registration, companyName }) => (
      <Person name={workerName} detail={[registration, companyName].filter(Boolean).join(' · ')} />
    ),
    phone: 'wide',
  };
  const day: Column<WorkerDocument> = filters.expiry
    ? { header: t('field.expiresOn'), cell: ({ expiresOn }) => expiresOn && formatDay(expiresOn), nowrap: true }
    : { header: t('field.issuedAt'), cell: ({ issuedAt }) => formatDay(dayOf(new Date(issuedAt))), nowrap: true };

  return (
    <Stack gap="md">
      <ListToolbar list={list} search={t('searchHint')}>
        {open.map((name) => (
          <SelectFilter key={name} list={list} name={name} label={t(`filter.${name}`)} options={options[name]} />
        ))}
      </ListToolbar>
      <DataTable
        label={t('title')}
        list={list}
        rowLink={({ id }) => documentPath(area, id)}
        rowLabel={({ title, workerName }) => `${title} · ${workerName}`}
        selection={list.items.some(selection.allows) ? selection : undefined}
        columns={[
          {
            header: t('field.document'),
            cell: ({ title, type }) => (
              <>
                {title}{' '}
                {type.name !== title && (
                  <Text component="span" display="block" fz={13} fw={400} c="dimmed">
                    {type.name}
                  </Text>
                )}
              </>
            ),
          },
          ...(filters.workerId || filters.contractId ? [] : [worker]),
          day,
          { header: t('field.state'), cell: (document) => <DocumentBadges document={document} />, phone: 'wide' },
        ]}
        rowActions={({ id, title, workerName, can }) => (
          <RowMenu name={`${title} · ${workerName}`}>
            {can.hide && (
              <Menu.Item
                leftSection={<IconEyeOff size={16} aria-hidden />}
                onClick={() => changeVisibility([id], false)}
              >
                {t('hide.action')}
              </Menu.Item>
            )}
            {can.show && (
              <Menu.Item leftSection={<IconEye size={16} aria-hidden />} onClick={() => changeVisibility([id], true)}>
                {t('show.action')}
              </Menu.Item>
            )}
            {can.delete && <DeleteMenuItem onClick={() => deleting.open([id])} />}
          </RowMenu>
        )}
        empty={empty ?? { icon: IconFiles, title: t('empty.title') }}
      />
      <BatchBar selection={selection}>
        {(['hide', 'show'] as const).map(
          (act) =>
            chosenTo(act).length > 0 && (
              <Button key={act} variant="default" onClick={() => changeChosen(act)}>
                {t(`${act}.action`)}
              </Button>
            ),
        )}
        {chosenTo('delete').length > 0 && (
          <Button
            variant="default"
            leftSection={<IconTrash size={16} aria-hidden />}
            onClick={() => deleting.open(chosenTo('delete'))}
          >
            {t('common:action.delete')}
          </Button>
        )}
      </BatchBar>
      <DeleteDialog dialog={deleting} what="worker-documents" />
    </Stack>
  );
}

import { Button, Group, Menu, Stack, Switch, Textarea, TextInput } from '@mantine/core';
import { IconGift } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { SearchMultiSelect } from '../../../platform/web/inputs/search-multi-select.tsx';
import type { SearchOption } from '../../../platform/web/inputs/search-select.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { RowMenu } from '../../../platform/web/list/row-menu.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { clubInput } from '../schemas.ts';

type Club = ItemOf<'/api/v1/clubs'>;

export function ClubsPanel(): ReactElement {
  const { t } = useTranslation(['club', 'common']);
  const list = useList('/api/v1/clubs');
  const editing = useDialog<Club | null>();
  const add = <Button onClick={() => editing.open(null)}>{t('club.add')}</Button>;
  const remove = ({ id, name }: Club): Promise<boolean> =>
    confirm({
      title: t('deleteTitle', { name }),
      message: t('deleteMessage'),
      confirmLabel: t('common:action.delete'),
      danger: true,
      action: () => client.DELETE('/api/v1/clubs/{id}', { params: { path: { id } } }),
    });

  return (
    <Stack>
      {list.items.length > 0 && <Group justify="flex-end">{add}</Group>}
      <DataTable
        label={t('tabs.clubs')}
        list={list}
        onRowClick={editing.open}
        columns={[
          { header: t('club.name'), cell: (club) => club.name },
          {
            header: t('club.customers'),
            cell: ({ customers }) =>
              customers.length > 3
                ? t('club.customerCount', { total: customers.length })
                : customers.map(({ name }) => name).join(', ') || '—',
            phone: 'wide',
          },
          { header: t('club.participants'), cell: (club) => club.participantCount, align: 'right' },
          {
            header: t('situation'),
            cell: ({ active }) => (
              <StatusBadge tone={active ? 'success' : 'neutral'}>{t(active ? 'club.on' : 'club.off')}</StatusBadge>
            ),
          },
        ]}
        rowActions={(club) => (
          <RowMenu name={club.name}>
            <Menu.Item onClick={() => editing.open(club)}>{t('common:action.edit')}</Menu.Item>
            {club.can.delete && (
              <Menu.Item color="red" onClick={() => remove(club)}>
                {t('common:action.delete')}
              </Menu.Item>
            )}
          </RowMenu>
        )}
        empty={{ icon: IconGift, title: t('club.empty'), description: t('club.emptyNext'), action: add }}
      />
      <Dialog dialog={editing} title={t(editing.subject ? 'club.edit' : 'club.add')}>
        <ClubForm club={editing.subject} onDone={editing.close} />
      </Dialog>
    </Stack>
  );
}

const optionOf = ({ id, name }: { id: string; name: string }): SearchOption => ({ value: id, label: name });

async function findCustomers(search: string | undefined): Promise<SearchOption[]> {
  const { items } = await bodyOf(client.GET('/api/v1/customers', { params: { query: { search } } }));
  return items.map(optionOf);
}

function ClubForm({ club, onDone }: { club: Club | null | undefined; onDone: () => void }): ReactElement {
  const { t } = useTranslation('club');
  const form = useZodForm({
    schema: clubInput,
    initialValues: {
      name: club?.name ?? '',
      description: club?.description ?? '',
      url: club?.url ?? '',
      active: club?.active ?? true,
      customerIds: club?.customers.map(optionOf) ?? [],
    },
    prepare: (values) => ({ ...values, customerIds: values.customerIds.map(({ value }) => value) }),
    onSubmit: async (body) => {
      if (club) await client.PUT('/api/v1/clubs/{id}', { params: { path: { id: club.id } }, body });
      else await client.POST('/api/v1/clubs', { body });
      showSuccess(t('club.saved'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <TextInput label={t('club.name')} required data-autofocus {...form.getInputProps('name')} />
      <Textarea label={t('club.description')} autosize minRows={2} {...form.getInputProps('description')} />
      <TextInput label={t('site')} inputMode="url" placeholder="https://" {...form.getInputProps('url')} />
      <SearchMultiSelect
        label={t('club.customers')}
        description={t('club.customersHint')}
        find={findCustomers}
        {...form.getInputProps('customerIds')}
      />
      <Switch label={t('club.on')} {...form.getInputProps('active', { type: 'checkbox' })} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

import { Button, Switch, Text, Textarea, TextInput } from '@mantine/core';
import { IconHeartHandshake } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { serviceInput } from '../schemas.ts';
import { ForceBadge } from './badges.tsx';
import { RequestQueue } from './request-queue.tsx';

type Service = ItemOf<'/api/v1/member-services'>;

export default function ServicesScreen(): ReactElement {
  const { t } = useTranslation('member-benefits');
  const editing = useDialog<Service | null>();
  const add = <Button onClick={() => editing.open(null)}>{t('service.add')}</Button>;
  return (
    <Page title={t('service.title')} description={t('service.hint')} actions={add}>
      <AddressTabs
        tabs={[
          { value: 'requests', label: t('service.requests'), panel: <RequestQueue kind="service" /> },
          { value: 'services', label: t('service.catalogue'), panel: <Services onEdit={editing.open} /> },
        ]}
      />
      <Dialog dialog={editing} title={t(editing.subject ? 'service.edit' : 'service.add')}>
        <ServiceForm known={editing.subject} onDone={editing.close} />
      </Dialog>
    </Page>
  );
}

function Services({ onEdit }: { onEdit: (service: Service) => void }): ReactElement {
  const { t } = useTranslation('member-benefits');
  return (
    <DataTable
      label={t('service.catalogue')}
      list={useList('/api/v1/member-services')}
      onRowClick={onEdit}
      columns={[
        { header: t('service.name'), cell: (service) => service.name },
        {
          header: t('service.description'),
          cell: ({ description }) => (
            <Text inherit lineClamp={2}>
              {description}
            </Text>
          ),
          phone: 'wide',
        },
        {
          header: t('service.price'),
          cell: ({ price }) => (price ? <Money value={price} /> : t('service.free')),
          align: 'right',
        },
        { header: t('situation'), cell: ({ active }) => <ForceBadge inForce={active} /> },
      ]}
      empty={{ icon: IconHeartHandshake, title: t('service.empty'), description: t('service.emptyNext') }}
    />
  );
}

function ServiceForm({ known, onDone }: { known: Service | null | undefined; onDone: () => void }): ReactElement {
  const { t } = useTranslation('member-benefits');
  const form = useZodForm({
    schema: serviceInput,
    initialValues: {
      name: known?.name ?? '',
      description: known?.description ?? '',
      price: known?.price ?? null,
      active: known?.active ?? true,
    },
    prepare: (values) => ({ ...values, price: values.price || null }),
    onSubmit: async (body) => {
      if (known) await client.PUT('/api/v1/member-services/{id}', { params: { path: { id: known.id } }, body });
      else await client.POST('/api/v1/member-services', { body });
      showSuccess(t('service.saved'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <TextInput label={t('service.name')} required data-autofocus {...form.getInputProps('name')} />
      <Textarea label={t('service.description')} required autosize minRows={2} {...form.getInputProps('description')} />
      <CurrencyInput
        label={t('service.price')}
        description={t('service.priceHint')}
        allowNegative={false}
        {...form.getInputProps('price')}
      />
      <Switch label={t('active')} {...form.getInputProps('active', { type: 'checkbox' })} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

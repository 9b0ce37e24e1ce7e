import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { ModuleChecks } from '../../plans/web/module-checks.tsx';
import { adoptionInput } from '../schemas.ts';
import { pathOf } from './account.ts';
import { AccountFields, accountValues, withAddressIfAny } from './account-fields.tsx';

type Customer = ItemOf<'/api/v1/unmanaged-customers'>;

export function UnmanagedCustomers(): ReactElement | null {
  const { t } = useTranslation('customer-accounts');
  const items = api.useQuery('get', '/api/v1/unmanaged-customers', { params: { query: { limit: 200 } } }).data?.items;
  const adopting = useDialog<Customer>();
  const { subject } = adopting;
  if (!items?.length) return null;
  return (
    <Section title={t('unmanaged.title')} description={t('unmanaged.description')}>
      <Rows
        label={t('unmanaged.title')}
        items={items}
        columns={[
          { header: t('name'), cell: ({ name, operator }) => (operator ? t('unmanaged.own', { name }) : name) },
        ]}
        rowActions={(customer) => (
          <Button variant="subtle" size="xs" onClick={() => adopting.open(customer)}>
            {t('unmanaged.adopt')}
          </Button>
        )}
      />
      <Dialog
        dialog={adopting}
        size="lg"
        title={t('unmanaged.adopt')}
        description={t(subject?.operator ? 'modules.operator' : 'unmanaged.effect')}
      >
        {subject && <AdoptionForm customer={subject} onCancel={adopting.close} />}
      </Dialog>
    </Section>
  );
}

function AdoptionForm({ customer, onCancel }: { customer: Customer; onCancel: () => void }): ReactElement {
  const go = useGo();
  const form = useZodForm({
    schema: adoptionInput,
    initialValues: { ...accountValues(), name: customer.name, moduleIds: [] as string[] },
    prepare: withAddressIfAny,
    async onSubmit(body) {
      const { id } = await bodyOf(client.POST('/api/v1/customers/{id}/account', { params: pathOf(customer), body }));
      go(`/admin/accessgroup/${id}`);
    },
  });
  return (
    <Form form={form}>
      <AccountFields form={form} />
      <ModuleChecks {...form.getInputProps('moduleIds')} />
      <FormActions form={form} onCancel={onCancel} />
    </Form>
  );
}

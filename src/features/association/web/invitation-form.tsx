import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { formatTaxId } from '../../../rules/identity.ts';
import { invitationInput } from '../schemas.ts';
import { PayrollFields } from './payroll-form.tsx';

/** An option's value holds both ids. */
async function findProspects(search: string | undefined): Promise<SearchOption[]> {
  const query = { search: search?.slice(0, 100) ?? '' };
  const { items } = await bodyOf(client.GET('/api/v1/association/prospects', { params: { query } }));
  return items.map(({ customerId, customerName, companyId, companyName, companyTaxId }) => ({
    value: `${customerId} ${companyId}`,
    label: companyName,
    detail: `${formatTaxId(companyTaxId)} · ${customerName}`,
  }));
}

export function InvitationForm({ onDone }: { onDone: () => void }): ReactElement {
  const { t } = useTranslation('association');
  const form = useZodForm({
    schema: invitationInput,
    initialValues: { companyId: null as string | null, cutOffDay: 20, duesItemCode: '', loanItemCode: '' },
    prepare: (values) => {
      const [customerId, companyId] = values.companyId?.split(' ') ?? [];
      return { ...values, customerId, companyId };
    },
    onSubmit: async (body) => {
      await client.POST('/api/v1/association/partners', { body });
      showSuccess(t('partners.invited'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <SearchSelect
        label={t('field.company')}
        description={t('partners.companyHint')}
        find={findProspects}
        required
        {...form.getInputProps('companyId')}
      />
      <PayrollFields inputProps={(field) => form.getInputProps(field)} />
      <FormActions form={form} submitLabel={t('partners.invite')} onCancel={onDone} />
    </Form>
  );
}

import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { serverNow } from '../../../platform/web/api/server-clock.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import type { DialogControl } from '../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { CustomerAccountSelect } from '../../customer-accounts/web/customer-account-select.tsx';
import { contractInput } from '../schemas.ts';
import { SettingsFields, settingsValues } from './settings-fields.tsx';
import { TermsFields, termsValues } from './terms-fields.tsx';
import { contractLink } from './words.ts';

interface NewContractProps {
  dialog: DialogControl;
  /** Without it, the form asks for the customer. */
  accountId?: string | undefined;
}

function NewContractForm({ dialog, accountId }: NewContractProps): ReactElement {
  const { t } = useTranslation('service-contracts');
  const go = useGo();
  const form = useZodForm({
    schema: contractInput,
    initialValues: {
      accountId: accountId ?? null,
      startsOn: dayOf(new Date(serverNow())),
      ...termsValues(),
      ...settingsValues(),
    },
    prepare: (values) => ({
      ...values,
      customReportPrice: values.customReportPrice ?? 0,
      ...(!values.planId && { moduleIds: undefined, pricing: undefined }),
    }),
    onSubmit: async (body) => {
      const { id } = await bodyOf(client.POST('/api/v1/service-contracts', { body }));
      showSuccess(t('create.done'));
      go(contractLink(id));
    },
  });
  return (
    <Form form={form}>
      {!accountId && <CustomerAccountSelect required {...form.getInputProps('accountId')} />}
      <TermsFields form={form} />
      <DayInput label={t('startsOn')} description={t('startsOnHint')} required {...form.getInputProps('startsOn')} />
      <SettingsFields form={form} />
      <FormActions form={form} submitLabel={t('create.submit')} onCancel={dialog.close} />
    </Form>
  );
}

export function NewContract(props: NewContractProps): ReactElement {
  const { t } = useTranslation('service-contracts');
  return (
    <Dialog dialog={props.dialog} title={t('create.open')} description={t('create.hint')} size="lg">
      <NewContractForm {...props} />
    </Dialog>
  );
}

import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { ModuleChecks } from '../../plans/web/module-checks.tsx';
import { accountInput, administratorInput, modulesInput, suspensionInput, trialInput } from '../schemas.ts';
import { type AccountFormProps, pathOf } from './account.ts';
import { AccountFields, AdministratorFields, accountValues, withAddressIfAny } from './account-fields.tsx';

export function DetailsForm({ account, onDone }: AccountFormProps): ReactElement {
  const { t } = useTranslation();
  const form = useZodForm({
    schema: accountInput,
    initialValues: accountValues(account),
    prepare: withAddressIfAny,
    async onSubmit(body) {
      await client.PUT('/api/v1/customer-accounts/{id}', { params: pathOf(account), body });
      showSuccess(t('changed'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <AccountFields form={form} resellerName={account.reseller?.name} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

export function ModulesForm({ account, onDone }: AccountFormProps): ReactElement {
  const { t } = useTranslation(['customer-accounts', 'common']);
  const form = useZodForm({
    schema: modulesInput,
    initialValues: { moduleIds: account.modules.map(({ id }) => id) },
    async onSubmit(body) {
      await client.PUT('/api/v1/customer-accounts/{id}/modules', { params: pathOf(account), body });
      showSuccess(t('common:changed'));
      onDone();
    },
  });
  const losing = account.modules.filter(({ id }) => !form.values.moduleIds.includes(id)).map(({ name }) => name);
  return (
    <Form form={form}>
      <ModuleChecks {...form.getInputProps('moduleIds')} />
      {losing.length > 0 && !account.operator && (
        <Notice tone="warning">{t('modules.losing', { names: losing.join(', ') })}</Notice>
      )}
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

export function TrialForm({ account, onDone }: AccountFormProps): ReactElement {
  const { t } = useTranslation(['customer-accounts', 'common']);
  const form = useZodForm({
    schema: trialInput,
    initialValues: { trialEndsOn: account.trialEndsOn ?? '' },
    async onSubmit(body) {
      await client.PUT('/api/v1/customer-accounts/{id}/trial', { params: pathOf(account), body });
      showSuccess(t('common:changed'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <DayInput label={t('trial.endsOn')} required data-autofocus {...form.getInputProps('trialEndsOn')} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

export function SuspensionForm({ account, onDone }: AccountFormProps): ReactElement {
  const { t } = useTranslation('customer-accounts');
  const form = useZodForm({
    schema: suspensionInput,
    initialValues: { reason: '' },
    async onSubmit(body) {
      await client.POST('/api/v1/customer-accounts/{id}/suspension', { params: pathOf(account), body });
      showSuccess(t('suspension.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Textarea
        label={t('suspension.reason')}
        description={t('suspension.reasonHint')}
        required
        data-autofocus
        rows={3}
        {...form.getInputProps('reason')}
      />
      <FormActions form={form} danger submitLabel={t('suspension.submit')} onCancel={onDone} />
    </Form>
  );
}

export function InvitationForm({
  account,
  submitLabel,
  onDone,
}: AccountFormProps & { submitLabel: string }): ReactElement {
  const { t } = useTranslation(['customer-accounts', 'common']);
  const form = useZodForm({
    schema: administratorInput,
    initialValues: { name: account.invitation?.name ?? '', cpf: '', email: account.invitation?.email ?? '' },
    async onSubmit(body) {
      const { invitation } = await bodyOf(
        client.POST('/api/v1/customer-accounts/{id}/invitation', { params: pathOf(account), body }),
      );
      showSuccess(invitation?.state === 'sent' ? t('invitation.sent', body) : t('common:changed'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <AdministratorFields form={form} />
      <FormActions form={form} submitLabel={submitLabel} onCancel={onDone} />
    </Form>
  );
}

import { Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { serverNow } from '../../../platform/web/api/server-clock.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { wholeCatalogue } from '../../plans/web/catalogue.ts';
import { ModuleChecks } from '../../plans/web/module-checks.tsx';
import { PlanSelect } from '../../plans/web/plan-select.tsx';
import { newAccountInput, trialDays } from '../schemas.ts';
import { useAccountsPath, useIsWithoutEmail } from './account.ts';
import { AccountFields, AdministratorFields, accountValues, withAddressIfAny } from './account-fields.tsx';

export default function NewAccountScreen(): ReactElement {
  const { t } = useTranslation('customer-accounts');
  const go = useGo();
  const accounts = useAccountsPath();
  const withoutEmail = useIsWithoutEmail();
  const modules = api.useQuery('get', '/api/v1/modules', wholeCatalogue).data?.items ?? [];
  const isOnSale = (id: string): boolean => modules.some((module) => module.id === id && module.offered);
  const form = useZodForm({
    schema: newAccountInput.required({ trialEndsOn: true }),
    initialValues: {
      ...accountValues(),
      administrator: { name: '', cpf: '', email: '' },
      planId: null as string | null,
      moduleIds: [] as string[],
      trialEndsOn: addDays(dayOf(new Date(serverNow())), trialDays.usual - 1),
    },
    prepare: withAddressIfAny,
    async onSubmit(body) {
      const { id } = await bodyOf(client.POST('/api/v1/customer-accounts', { body }));
      showSuccess(t('created'));
      go(`${accounts}/${id}`);
    },
  });

  return (
    <Page title={t('create')} back={{ to: accounts, label: t('title') }} width="narrow">
      <Form form={form}>
        <Section title={t('details')}>
          <Stack gap="md">
            <AccountFields form={form} />
          </Stack>
        </Section>
        <Section title={t('administrator.title')} description={!withoutEmail && t('administrator.hint')}>
          <Stack gap="md">
            {withoutEmail && <Notice tone="warning">{t('invitation.unsent')}</Notice>}
            <AdministratorFields form={form} prefix="administrator." />
          </Stack>
        </Section>
        <Section title={t('trial.title')} description={t('trial.hint')}>
          <Stack gap="md">
            <FieldRow>
              <PlanSelect
                label={t('plan')}
                clearable
                {...form.getInputProps('planId')}
                onPlan={(plan) => form.setFieldValue('moduleIds', plan.modules.map(({ id }) => id).filter(isOnSale))}
              />
              <DayInput label={t('trial.endsOn')} required {...form.getInputProps('trialEndsOn')} />
            </FieldRow>
            <ModuleChecks {...form.getInputProps('moduleIds')} />
          </Stack>
        </Section>
        <FormActions
          form={form}
          submitLabel={t(withoutEmail ? 'createOnly' : 'createAndInvite')}
          onCancel={() => go(accounts)}
        />
      </Form>
    </Page>
  );
}

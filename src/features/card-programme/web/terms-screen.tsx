import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { serverNow } from '../../../platform/web/api/server-clock.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { AccountsSection } from '../../boletos/web/collection-sections.tsx';
import { type Terms, termsInput } from '../schemas.ts';

const fees = ['issueFee', 'replacementFee', 'loadFee'] as const;
const tones = { current: 'success', future: 'info', past: 'neutral' } as const;

export default function TermsScreen(): ReactElement {
  const { t } = useTranslation('card-programme');
  const query = api.useQuery('get', '/api/v1/card-programme/terms');
  const changing = useDialog();
  const change = usePermission('card-programme.configure') && query.data && (
    <Button onClick={() => changing.open()}>{t('terms.set')}</Button>
  );
  return (
    <Page title={t('terms.title')} description={t('terms.description')} actions={change}>
      <Loaded query={query}>
        {({ items }) => (
          <Section title={t('terms.list')} description={items.length === 0 && t('terms.unset')}>
            {items.length > 0 && (
              <Rows
                label={t('terms.list')}
                items={items}
                columns={[
                  { header: t('terms.validFrom'), cell: ({ validFrom }) => formatDay(validFrom), nowrap: true },
                  {
                    header: t('state'),
                    cell: ({ standing }) => <StatusBadge tone={tones[standing]}>{t(`terms.${standing}`)}</StatusBadge>,
                  },
                  ...[...fees, 'loadLimit' as const].map((field) => ({
                    header: t(`terms.${field}`),
                    align: 'right' as const,
                    cell: ({ [field]: amount }: Terms) =>
                      amount === null ? t('terms.noLimit') : <Money value={amount} />,
                  })),
                  { header: t('terms.author'), cell: ({ authorName }) => authorName, phone: 'wide' },
                ]}
              />
            )}
          </Section>
        )}
      </Loaded>
      <CollectingAccounts />
      <Dialog dialog={changing} title={t('terms.set')} size="lg">
        <TermsForm current={query.data?.items.find(({ standing }) => standing === 'current')} onDone={changing.close} />
      </Dialog>
    </Page>
  );
}

function TermsForm({ current, onDone }: { current: Terms | undefined; onDone: () => void }): ReactElement {
  const { t } = useTranslation('card-programme');
  const { issueFee = 0, replacementFee = 0, loadFee = 0, loadLimit = null } = current ?? {};
  const form = useZodForm({
    schema: termsInput,
    initialValues: {
      validFrom: dayOf(new Date(serverNow())),
      issueFee,
      replacementFee,
      loadFee,
      loadLimit,
    },
    onSubmit: async (body) => {
      await client.POST('/api/v1/card-programme/terms', { body });
      showSuccess(t('terms.saved'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <DayInput label={t('terms.validFrom')} required {...form.getInputProps('validFrom')} />
      <FieldRow columns={3}>
        {fees.map((field) => (
          <CurrencyInput key={field} label={t(`terms.${field}`)} required {...form.getInputProps(field)} />
        ))}
      </FieldRow>
      <CurrencyInput
        label={t('terms.loadLimit')}
        description={t('terms.loadLimitHint')}
        placeholder={t('terms.noLimit')}
        {...form.getInputProps('loadLimit')}
      />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

function CollectingAccounts(): ReactElement | null {
  const enabled = usePermission('boletos.view');
  const { data } = api.useQuery('get', '/api/v1/collection', {}, { enabled });
  return data ? <AccountsSection {...data} /> : null;
}

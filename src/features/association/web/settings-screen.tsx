import { Button, Select, Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { settingsInput, termsInput } from '../schemas.ts';
import { TermsText } from './terms-text.tsx';

type Settings = ResponseOf<'get', '/api/v1/association/settings'>;
type Terms = Settings['terms'][number];

export default function SettingsScreen(): ReactElement {
  const { t } = useTranslation('association');
  const query = api.useQuery('get', '/api/v1/association/settings');
  return (
    <Page title={t('settings.title')}>
      <Loaded query={query}>
        {(settings) => (
          <>
            <Section title={t('settings.entity')}>
              <EntityForm settings={settings} />
            </Section>
            {settings.association && <Versions terms={settings.terms} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function EntityForm({ settings: { association, companies, can } }: { settings: Settings }): ReactElement {
  const { t } = useTranslation('association');
  const form = useZodForm({
    schema: settingsInput,
    initialValues: { name: association?.name ?? '', companyId: association?.companyId ?? null },
    onSubmit: async (body) => {
      await client.PUT('/api/v1/association/settings', { body });
      showSuccess(t('settings.saved'));
    },
  });
  const options = companies.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Form form={form}>
      <TextInput label={t('settings.name')} required {...form.getInputProps('name')} />
      <Select
        label={t('settings.company')}
        description={t('settings.companyHint')}
        data={options}
        readOnly={!can.changeCompany}
        searchable
        required
        {...form.getInputProps('companyId')}
      />
      <FormActions form={form} />
    </Form>
  );
}

function Versions({ terms }: { terms: Terms[] }): ReactElement {
  const { t } = useTranslation('association');
  const publishing = useDialog();
  const reading = useDialog<Terms>();
  const publish = (
    <Button variant="default" onClick={() => publishing.open()}>
      {t('settings.publish')}
    </Button>
  );
  return (
    <Section title={t('settings.terms')} description={t('settings.termsHint')} actions={publish}>
      {!terms.some(({ inForce }) => inForce) && <Notice tone="warning">{t('settings.noTerms')}</Notice>}
      {terms.length > 0 && (
        <Rows
          label={t('settings.terms')}
          items={terms}
          columns={[
            { header: t('settings.validFrom'), cell: ({ validFrom }) => formatDay(validFrom), nowrap: true },
            { header: t('field.dues'), cell: ({ dues }) => <Money value={dues} /> },
            { header: t('settings.author'), cell: ({ authorName }) => authorName },
            {
              header: t('field.standing'),
              cell: ({ inForce }) =>
                inForce ? <StatusBadge tone="success">{t('settings.inForce')}</StatusBadge> : '—',
            },
          ]}
          rowActions={(version) => (
            <Button variant="subtle" onClick={() => reading.open(version)}>
              {t('settings.read')}
            </Button>
          )}
        />
      )}
      <Dialog dialog={reading} title={t('form.terms')} size="lg">
        {reading.subject && <TermsText terms={reading.subject} />}
      </Dialog>
      <Dialog dialog={publishing} title={t('settings.publish')} description={t('settings.termsHint')} size="lg">
        <TermsForm latest={terms[0]} onDone={publishing.close} />
      </Dialog>
    </Section>
  );
}

function TermsForm({ latest, onDone }: { latest: Terms | undefined; onDone: () => void }): ReactElement {
  const { t } = useTranslation('association');
  const form = useZodForm({
    schema: termsInput,
    initialValues: { validFrom: dayOf(new Date()), dues: latest?.dues ?? null, body: latest?.body ?? '' },
    onSubmit: async (body) => {
      await client.POST('/api/v1/association/terms', { body });
      showSuccess(t('settings.published'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <FieldRow>
        <DayInput label={t('settings.validFrom')} required {...form.getInputProps('validFrom')} />
        <CurrencyInput label={t('field.dues')} required {...form.getInputProps('dues')} />
      </FieldRow>
      <Textarea
        label={t('settings.body')}
        description={t('settings.bodyHint')}
        rows={10}
        required
        {...form.getInputProps('body')}
      />
      <FormActions form={form} submitLabel={t('settings.publish')} onCancel={onDone} />
    </Form>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { ArchiveList } from '../../downloads/web/archive-list.tsx';
import { ownBundleInput } from '../schemas.ts';
import { Contents } from './contents.tsx';
import { LayoutFields, usualLayout, withLayout } from './layout-fields.tsx';
import { PeriodFields } from './period-fields.tsx';

export function OwnBundles({ tabs }: { tabs: ReactNode }): ReactElement {
  const { t } = useTranslation('evidence-bundles');
  const contents = api.useQuery('get', '/api/v1/me/evidence-bundles/contents');
  const form = useZodForm({
    schema: ownBundleInput,
    initialValues: { from: '', to: '', ...usualLayout },
    prepare: withLayout,
    onSubmit: async (body) => {
      await client.POST('/api/v1/me/evidence-bundles', { body });
      showSuccess(t('form.requested'));
    },
  });
  return (
    <Page title={t('own.title')} description={t('own.description')}>
      {tabs}
      <Section title={t('form.title')}>
        <Form form={form}>
          <PeriodFields form={form} size="md" />
          <LayoutFields form={form} size="md" />
          <Contents contents={contents.data} />
          <FormActions form={form} submitLabel={t('form.submit')} size="md" />
        </Form>
      </Section>
      <ArchiveList
        path="/api/v1/me/evidence-bundles"
        empty={t('list.empty')}
        describeMissing={(count) => t('list.broken', { count })}
      />
    </Page>
  );
}

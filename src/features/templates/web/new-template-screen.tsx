import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../platform/web/page/page.tsx';
import { templatesPath } from './template.ts';
import { TemplateForm } from './template-form.tsx';

export default function NewTemplateScreen(): ReactElement {
  const { t } = useTranslation(['templates', 'documents', 'imports', 'rich-text']);
  return (
    <Page title={t('list.create')} description={t('form.description')} back={{ to: templatesPath, label: t('title') }}>
      <TemplateForm />
    </Page>
  );
}

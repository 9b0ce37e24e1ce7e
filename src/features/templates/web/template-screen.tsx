import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { useRouteId, useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { Preview } from './preview.tsx';
import { type Template, templatePath, templatesPath } from './template.ts';
import { TemplateActions } from './template-actions.tsx';
import { TemplateBadge } from './template-badge.tsx';
import { TemplateForm } from './template-form.tsx';
import { TemplateSummary } from './template-summary.tsx';

export default function TemplateScreen(): ReactElement {
  const { t } = useTranslation(['templates', 'documents', 'imports', 'rich-text']);
  const id = useRouteId();
  const [{ version }] = useSearchParams();
  const params = { path: { id }, query: version ? { version: Number(version) } : {} };
  // The form starts from what it is first given, so that must never be an earlier visit's copy.
  const query = api.useQuery('get', '/api/v1/templates/{id}', { params }, { gcTime: 0 });
  const template = query.data;
  return (
    <Page
      title={template?.name ?? t('field.template')}
      description={template && t('detail.description', { version: template.version })}
      badge={template && <TemplateBadge template={template} />}
      actions={template && <TemplateActions template={template} />}
      back={{ to: templatesPath, label: t('title') }}
    >
      <Loaded query={query}>{(loaded) => <Content key={`${id} ${version}`} template={loaded} />}</Loaded>
    </Page>
  );
}

function Content({ template }: { template: Template }): ReactElement {
  const { t } = useTranslation('templates');
  const manages = usePermission('templates.manage');
  const { id, design, version, versions, can, archived } = template;
  return (
    <>
      {template.needsLegalReview && <Notice tone="warning">{t('review.notice')}</Notice>}
      {design.number !== version && (
        <Notice tone="info">{t('detail.old', { shown: design.number, current: version })}</Notice>
      )}
      {manages && !can.edit && !archived && <Notice tone="info">{t('detail.shared')}</Notice>}
      {can.edit ? <TemplateForm editing={template} /> : <TemplateSummary template={template} />}
      {manages && !can.edit && (
        <Section title={t('preview.title')} description={t('preview.description')}>
          <Preview design={design} />
        </Section>
      )}
      <Section title={t('detail.versions')}>
        <Rows
          label={t('detail.versions')}
          items={versions.map((one) => ({ ...one, id: String(one.number) }))}
          rowLink={({ number }) => (number === version ? templatePath(id) : `${templatePath(id)}?version=${number}`)}
          columns={[
            { header: t('field.version'), cell: ({ number }) => t('detail.numbered', { number }) },
            { header: t('detail.author'), cell: ({ authorName }) => authorName },
            { header: t('detail.savedAt'), cell: ({ createdAt }) => <Instant value={createdAt} /> },
          ]}
        />
      </Section>
    </>
  );
}

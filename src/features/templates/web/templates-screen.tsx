import { Button } from '@mantine/core';
import { IconPlus, IconTemplate } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { templateStates } from '../schemas.ts';
import { StarterList } from './starter-list.tsx';
import { templatePath, templatesPath } from './template.ts';
import { TemplateBadge } from './template-badge.tsx';

export default function TemplatesScreen(): ReactElement {
  const { t } = useTranslation('templates');
  const list = useList('/api/v1/templates', { filters: ['state'] });
  const choosing = useDialog();
  const manages = usePermission('templates.manage');
  const starters = manages && (
    <Button variant="default" onClick={() => choosing.open()}>
      {t('starters.title')}
    </Button>
  );
  const create = manages && (
    <>
      {starters}
      <Button component={Link} to={`${templatesPath}/novo`} leftSection={<IconPlus size={17} aria-hidden />}>
        {t('list.create')}
      </Button>
    </>
  );
  const states = templateStates.map((value) => ({ value, label: t(`state.${value}`) }));

  return (
    <Page title={t('title')} description={t('list.description')} actions={create}>
      <ListToolbar list={list} search={t('list.search')}>
        <SelectFilter list={list} name="state" label={t('field.state')} options={states} />
      </ListToolbar>
      <DataTable
        label={t('title')}
        list={list}
        rowLink={({ id }) => templatePath(id)}
        columns={[
          { header: t('field.name'), cell: ({ name }) => name },
          { header: t('field.type'), cell: ({ typeName }) => typeName },
          { header: t('field.kind'), cell: ({ kind }) => t(`kind.${kind}`) },
          {
            header: t('field.company'),
            cell: ({ companyId, companyName }) => (companyId ? companyName : t('everyCompany')),
          },
          { header: t('field.version'), cell: ({ version }) => version, align: 'right' },
          { header: t('field.state'), cell: (template) => <TemplateBadge template={template} />, phone: 'wide' },
        ]}
        empty={{ icon: IconTemplate, title: t('list.empty'), description: t('list.emptyNext'), action: starters }}
      />
      <Dialog dialog={choosing} title={t('starters.title')} description={t('starters.description')}>
        <StarterList />
      </Dialog>
    </Page>
  );
}

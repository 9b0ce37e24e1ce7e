import { Button, Tabs } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea, useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { RunList } from './run-list.tsx';
import { SavedList } from './saved-list.tsx';
import { StandardList } from './standard-list.tsx';

const tabs = ['standard', 'saved', 'generated'] as const;

export default function ReportsScreen(): ReactElement {
  const { t } = useTranslation('report-runs');
  const editor = `/${useArea()}/relatorios/montar`;
  const [params, changeParams] = useSearchParams();
  const tab = tabs.find((one) => one === params.tab) ?? 'standard';
  const create = usePermission('reports.customize') && (
    <Button component={Link} to={editor} leftSection={<IconPlus size={18} aria-hidden />}>
      {t('create')}
    </Button>
  );

  return (
    <Page title={t('title')} description={t('description')} actions={create}>
      <Tabs
        value={tab}
        onChange={(next) => changeParams({ tab: next === 'standard' ? null : next })}
        keepMounted={false}
      >
        <Tabs.List mb="md">
          {tabs.map((one) => (
            <Tabs.Tab key={one} value={one}>
              {t(`tabs.${one}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="standard">
          <StandardList editor={editor} />
        </Tabs.Panel>
        <Tabs.Panel value="saved">
          <SavedList editor={editor} onGenerated={() => changeParams({ tab: 'generated' })} />
        </Tabs.Panel>
        <Tabs.Panel value="generated">
          <RunList />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}

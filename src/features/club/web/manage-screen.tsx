import { Tabs } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { ClubsPanel } from './clubs-panel.tsx';
import { IssuedPanel } from './issued-panel.tsx';
import { OffersPanel } from './offers-panel.tsx';

const tabs = ['clubs', 'offers', 'vouchers'] as const;

export default function ManageScreen(): ReactElement {
  const { t } = useTranslation('club');
  const [params, changeParams] = useSearchParams();
  const tab = tabs.find((name) => name === params.tab) ?? 'clubs';
  return (
    <Page title={t('title')} description={t('manageHint')}>
      <Tabs value={tab} onChange={(next) => changeParams({ tab: next, search: null })} keepMounted={false}>
        <Tabs.List mb="lg">
          {tabs.map((name) => (
            <Tabs.Tab key={name} value={name} py="sm">
              {t(`tabs.${name}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="clubs">
          <ClubsPanel />
        </Tabs.Panel>
        <Tabs.Panel value="offers">
          <OffersPanel />
        </Tabs.Panel>
        <Tabs.Panel value="vouchers">
          <IssuedPanel />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}

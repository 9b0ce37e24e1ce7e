import { SegmentedControl } from '@mantine/core';
import { IconCalendarCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { DocumentTabs } from './document-tabs.tsx';
import { DocumentsTable } from './documents-table.tsx';
import { SendButton } from './send-button.tsx';

const views = ['due', 'expired', 'tracked'] as const;

export default function ExpiriesScreen(): ReactElement {
  const { t } = useTranslation('documents');
  const [params, changeParams] = useSearchParams();
  const expiry = views.find((view) => view === params.expiry) ?? 'due';
  return (
    <Page title={t('expiries.title')} description={t('expiries.description')} actions={<SendButton />}>
      <DocumentTabs />
      <SegmentedControl
        aria-label={t('expiries.show')}
        style={{ alignSelf: 'start', justifySelf: 'start' }}
        value={expiry}
        onChange={(view) => changeParams({ expiry: view === 'due' ? null : view })}
        data={views.map((value) => ({ value, label: t(`expiries.${value}`) }))}
      />
      <DocumentsTable
        filters={{ expiry }}
        empty={{ icon: IconCalendarCheck, tone: 'success', title: t('expiries.empty') }}
      />
    </Page>
  );
}

import { IconSend } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { sendingPath } from '../paths.ts';
import { DocumentTabs } from './document-tabs.tsx';
import { SendButton } from './send-button.tsx';
import { SendingProgress } from './sending-progress.tsx';

export default function SendingsScreen(): ReactElement {
  const { t } = useTranslation('documents');
  const area = useArea();
  const list = useList('/api/v1/document-sendings');
  return (
    <Page title={t('sendings.title')} description={t('sendings.description')} actions={<SendButton />}>
      <DocumentTabs />
      <ListToolbar list={list} search={t('sendings.searchHint')} />
      <DataTable
        label={t('sendings.title')}
        list={list}
        rowLink={({ id }) => sendingPath(area, id)}
        columns={[
          { header: t('field.title'), cell: ({ title }) => title },
          { header: t('field.issuedBy'), cell: ({ sentBy }) => sentBy },
          { header: t('field.issuedAt'), cell: ({ sentAt }) => <Instant value={sentAt} />, nowrap: true },
          { header: t('sendings.review'), cell: ({ counts }) => counts.review, align: 'right' },
          {
            header: t('field.state'),
            cell: (sending) => <SendingProgress sending={sending} />,
            width: 220,
            phone: 'wide',
          },
        ]}
        empty={{ icon: IconSend, title: t('sendings.empty'), description: t('empty.next') }}
      />
    </Page>
  );
}

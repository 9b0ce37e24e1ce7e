import { IconUserShare } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { signatureLinks } from '../../signatures/links.ts';
import { PassBadge } from './pass-badge.tsx';

export default function InvitationsScreen(): ReactElement {
  const { t } = useTranslation('outside-signers');
  const area = useArea();
  const list = useList('/api/v1/signer-invitations', { pageSize: 25 });
  return (
    <Page
      title={t('invitations.title')}
      description={t('invitations.description')}
      back={{ to: signatureLinks.list(area), label: t('invitations.back') }}
    >
      <ListToolbar list={list} search={t('invitations.search')} />
      <DataTable
        label={t('invitations.title')}
        list={list}
        rowLink={({ id }) => signatureLinks.invitation(area, id)}
        columns={[
          { header: t('field.signer'), cell: ({ name }) => name },
          { header: t('field.document'), cell: ({ title }) => title, phone: 'wide' },
          { header: t('field.link'), cell: ({ pass }) => <PassBadge pass={pass} /> },
          { header: t('field.openedAt'), cell: ({ pass }) => pass?.openedAt && <Instant value={pass.openedAt} /> },
        ]}
        empty={{ icon: IconUserShare, title: t('invitations.empty'), description: t('invitations.emptyNext') }}
      />
    </Page>
  );
}

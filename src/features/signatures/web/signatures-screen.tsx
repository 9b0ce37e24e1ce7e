import { Button, Group, SegmentedControl } from '@mantine/core';
import { IconSignature } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea, useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { signatureLinks } from '../links.ts';
import { signatureStates } from '../schemas.ts';
import { SignatureBadge } from './signature-badge.tsx';
import { SigningList } from './signing-list.tsx';

export default function SignaturesScreen(): ReactElement {
  const { t } = useTranslation('signatures');
  const area = useArea();
  const [params, changeParams] = useSearchParams();
  const follows = usePermission('signatures.follow');
  const following = follows && params.view === 'following';
  return (
    <Page title={t('title')} description={t('limit')}>
      {follows && (
        <Group justify="space-between">
          <SegmentedControl
            aria-label={t('view.label')}
            data={(['own', 'following'] as const).map((value) => ({ value, label: t(`view.${value}`) }))}
            value={following ? 'following' : 'own'}
            onChange={(view) => changeParams({ view: view === 'own' ? null : view })}
          />
          <Button component={Link} to={signatureLinks.invitations(area)} variant="default">
            {t('outsiders')}
          </Button>
        </Group>
      )}
      {following ? <Following /> : <SigningList base="me" />}
    </Page>
  );
}

function Following(): ReactElement {
  const { t } = useTranslation('signatures');
  const area = useArea();
  const list = useList('/api/v1/signature-requests', {
    filters: ['state', 'stuck'],
    pollWhile: (items) => items.some(({ seal }) => seal === 'sealing'),
  });
  const states = signatureStates.map((value) => ({ value, label: t(`state.${value}`) }));
  const stuck = [{ value: 'true', label: t('following.stuck') }];
  return (
    <>
      <ListToolbar list={list} search={t('following.search')}>
        <SelectFilter list={list} name="state" label={t('following.state')} options={states} />
        <SelectFilter list={list} name="stuck" label={t('following.attention')} options={stuck} width={230} />
      </ListToolbar>
      <DataTable
        label={t('title')}
        list={list}
        rowLink={({ id }) => signatureLinks.one(area, id)}
        columns={[
          { header: t('following.document'), cell: ({ title }) => title },
          { header: t('following.worker'), cell: ({ workerName }) => workerName },
          { header: t('following.state'), cell: (request) => <SignatureBadge summary={request} /> },
          { header: t('following.waitingFor'), cell: ({ waitingFor }) => waitingFor.join(', '), phone: 'wide' },
          { header: t('following.sentAt'), cell: ({ createdAt }) => <Instant value={createdAt} /> },
        ]}
        empty={{ icon: IconSignature, title: t('following.empty'), description: t('following.emptyNext') }}
      />
    </>
  );
}

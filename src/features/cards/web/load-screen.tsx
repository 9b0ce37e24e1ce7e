import { Button } from '@mantine/core';
import { IconCreditCard } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { useDownload } from '../../../platform/web/api/files.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { cardLinks } from '../links.ts';

export default function LoadScreen(): ReactElement {
  const { t } = useTranslation('cards');
  const id = useRouteId();
  const query = api.useQuery('get', '/api/v1/card-loads/{id}', { params: { path: { id } } });
  const list = useList('/api/v1/card-loads/{id}/lines', { path: { id }, pageSize: 25 });
  const download = useDownload();
  const file = usePermission('cards.load') && query.data && (
    <Button loading={download.isPending} onClick={() => download.mutate({ path: `/api/v1/card-loads/${id}/file` })}>
      {t('load.file')}
    </Button>
  );
  return (
    <Page
      title={query.data ? t('load.numbered', { number: query.data.number }) : t('load.one')}
      description={query.data?.description}
      actions={file}
      back={{ to: cardLinks.loads, label: t('load.title') }}
    >
      <Loaded query={query}>
        {(load) => (
          <>
            <Notice tone="info">{t('load.fileNote')}</Notice>
            <Section>
              <DescriptionList>
                <Description label={t('company')}>{load.companyName}</Description>
                <Description label={t('load.total')}>
                  <Money value={load.total} fw={620} />
                </Description>
                <Description label={t('load.fee')}>
                  <Money value={load.fee} />
                </Description>
                <Description label={t('load.author')}>{load.authorName}</Description>
                <Description label={t('load.when')}>
                  <Instant value={load.createdAt} />
                </Description>
              </DescriptionList>
            </Section>
            <DataTable
              label={t('title')}
              list={list}
              rowLink={({ cardId }) => cardLinks.card(cardId)}
              columns={[
                { header: t('serial'), cell: (line) => line.serial, nowrap: true },
                { header: t('worker'), cell: (line) => line.holderName, phone: 'wide' },
                { header: t('amount'), cell: (line) => <Money value={line.amount} />, align: 'right' },
              ]}
              empty={{ icon: IconCreditCard, title: t('empty'), description: t('emptyNext') }}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}

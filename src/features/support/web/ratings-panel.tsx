import { Stack, Text } from '@mantine/core';
import { IconMessage, IconStar } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { RatingsTable } from './ratings-table.tsx';

export function RatingsPanel(): ReactElement {
  const { t } = useTranslation('support');
  const list = useList('/api/v1/ratings', { pageSize: 25 });
  const all = api.useQuery('get', '/api/v1/ratings', { params: { query: { limit: 1 } } }).data;
  return (
    <Stack gap="lg">
      <Text size="sm" c="dimmed">
        {t('ratings.description')}
      </Text>
      {all?.average && all.total ? (
        <StatGrid>
          <StatCard
            icon={IconStar}
            label={t('ratings.average')}
            value={Math.round(all.average * 10) / 10}
            hint={t('ratings.scale')}
          />
          <StatCard
            icon={IconMessage}
            label={t('ratings.count')}
            value={all.totalCapped ? t('ratings.moreThan', { total: all.total }) : all.total}
          />
        </StatGrid>
      ) : null}
      <RatingsTable
        label={t('ratings.title')}
        list={list}
        empty={{ icon: IconStar, title: t('ratings.empty'), description: t('ratings.emptyNext') }}
      />
    </Stack>
  );
}

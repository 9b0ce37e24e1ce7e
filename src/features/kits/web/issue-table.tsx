import { Text } from '@mantine/core';
import { IconFiles } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { kitLinks } from '../links.ts';
import { type KitCategory, standings } from '../schemas.ts';
import { IssueBadge } from './standing-badge.tsx';

export function IssueTable({ category }: { category?: KitCategory }): ReactElement {
  const { t } = useTranslation('kits');
  const area = useArea();
  const language = useLanguage();
  const list = useList('/api/v1/kit-issues', {
    query: { category },
    filters: ['standing'],
    pollWhile: (issues) => issues.some(({ counts }) => counts.queued > 0),
  });
  return (
    <>
      <ListToolbar list={list} search={t('search')}>
        <SelectFilter
          list={list}
          name="standing"
          label={t('field.standing')}
          options={standings.map((value) => ({ value, label: t(`standing.${value}`) }))}
        />
      </ListToolbar>
      <DataTable
        label={t('issues.title')}
        list={list}
        rowLink={({ id }) => kitLinks.issue(area, id)}
        columns={[
          {
            header: t('field.kit'),
            cell: (issue) => (
              <>
                {issue.title}{' '}
                <Text component="span" display="block" fz={13} c="dimmed">
                  {t(`category.${issue.category}`)}
                </Text>
              </>
            ),
          },
          {
            header: t('field.workers'),
            cell: ({ workerName, workers }) => workerName ?? workers.toLocaleString(language),
          },
          { header: t('field.issuedAt'), cell: ({ issuedAt }) => <Instant value={issuedAt} /> },
          {
            header: t('issues.complete'),
            cell: ({ counts, total }) => t('issues.progress', { done: counts.done, total }),
            nowrap: true,
          },
          { header: t('field.standing'), cell: (issue) => <IssueBadge issue={issue} /> },
        ]}
        empty={{ icon: IconFiles, title: t('issues.empty') }}
      />
    </>
  );
}

import { Paper, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { IconReportAnalytics, IconSearch } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { fold } from '../../../rules/names.ts';
import classes from './reports.module.css';

const fewEnoughToScan = 6;

export function StandardList({ editor }: { editor: string }): ReactElement {
  const { t } = useTranslation('report-runs');
  const [search, setSearch] = useState('');
  const words = fold(search).split(' ');
  const query = api.useQuery('get', '/api/v1/standard-reports');
  return (
    <Loaded query={query}>
      {({ items }) => {
        if (items.length === 0)
          return (
            <EmptyState icon={IconReportAnalytics} title={t('standard.none')} description={t('standard.noneNext')} />
          );
        const shown = items
          .filter(({ title, description }) => words.every((word) => fold(`${title} ${description}`).includes(word)))
          .sort((one, other) => one.title.localeCompare(other.title));
        return (
          <Stack gap="md">
            {items.length > fewEnoughToScan && (
              <TextInput
                type="search"
                aria-label={t('standard.search')}
                placeholder={t('standard.search')}
                leftSection={<IconSearch size={16} aria-hidden />}
                maw={{ sm: 352 }}
                value={search}
                onChange={(event) => setSearch(event.currentTarget.value)}
              />
            )}
            {shown.length === 0 && <EmptyState icon={IconSearch} title={t('standard.noMatch')} tone="neutral" />}
            <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="sm">
              {shown.map(({ id, title, description }) => (
                <Paper
                  key={id}
                  component={Link}
                  to={withSearch(editor, { standard: id })}
                  withBorder
                  className={classes.card}
                >
                  <Text fw={600}>{title}</Text>
                  <Text size="sm" c="dimmed" mt={2}>
                    {description}
                  </Text>
                </Paper>
              ))}
            </SimpleGrid>
          </Stack>
        );
      }}
    </Loaded>
  );
}

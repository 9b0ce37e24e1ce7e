import { Group, Paper, SimpleGrid, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { isModule } from '../catalogue.ts';
import { solutionPath } from '../paths.ts';
import { StandingBadge } from './badges.tsx';
import classes from './catalogue.module.css';
import { iconOf, type Solution } from './solution.ts';

export default function CatalogueScreen(): ReactElement {
  const { t } = useTranslation('solutions');
  const query = api.useQuery('get', '/api/v1/solutions');
  return (
    <Page title={t('title')} description={t('description')}>
      <Loaded query={query}>
        {({ items }) => {
          const partners = items.filter(({ id }) => !isModule(id));
          return (
            <>
              <Shelf title={t('ofPortal')} solutions={items.filter(({ id }) => isModule(id))} />
              <Shelf
                title={t('ofPartners')}
                solutions={partners.sort((one, other) => Number(!one.offer) - Number(!other.offer))}
              />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Shelf({ title, solutions }: { title: string; solutions: Solution[] }): ReactElement {
  return (
    <Stack component="section" gap="sm">
      <Title order={2}>{title}</Title>
      <SimpleGrid cols={{ base: 1, xs: 2, lg: 3 }} spacing="sm">
        {solutions.map((solution) => (
          <SolutionCard key={solution.id} solution={solution} />
        ))}
      </SimpleGrid>
    </Stack>
  );
}

function SolutionCard({ solution: { id, name, standing, offer } }: { solution: Solution }): ReactElement {
  const { t } = useTranslation('solutions');
  const Icon = iconOf(id);
  return (
    <Paper component={Link} to={solutionPath(id)} className={classes.card} withBorder shadow="xs" p="md">
      <Group gap="sm" wrap="nowrap">
        <ThemeIcon variant="light" color={standing === 'unavailable' ? 'gray' : 'brand'} size={38} radius={10}>
          <Icon size={21} aria-hidden />
        </ThemeIcon>
        <Text fw={600}>{name}</Text>
      </Group>
      <Text size="sm" c="dimmed" flex={1}>
        {isModule(id) ? t(`modules.${id}.summary`) : offer?.summary}
      </Text>
      <StandingBadge standing={standing} />
    </Paper>
  );
}

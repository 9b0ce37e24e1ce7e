import { Button, Group, SimpleGrid, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { kitLinks } from '../links.ts';
import { IssueButton } from './issue-button.tsx';
import { IssueTable } from './issue-table.tsx';

const figures = ['unsigned', 'unread', 'stopped'] as const;

export default function MenuScreen(): ReactElement {
  const { t } = useTranslation('kits');
  const area = useArea();
  const language = useLanguage();
  const summary = api.useQuery('get', '/api/v1/kit-summary');
  return (
    <Page title={t('title')} description={t('description')} actions={<IssueButton />}>
      <Loaded query={summary}>
        {({ categories }) => (
          <SimpleGrid cols={{ base: 1, md: 3 }}>
            {categories.map(({ category, kits, ...counts }) => (
              <Section key={category} title={t(`category.${category}`)} description={t('menu.kits', { count: kits })}>
                <div>
                  {figures.map((figure) => (
                    <Group key={figure} justify="space-between" wrap="nowrap" py={2}>
                      <Text size="sm">{t(`menu.${figure}`)}</Text>
                      <Text fw={600} className="tabular" c={counts[figure] > 0 ? undefined : 'dimmed'}>
                        {counts[figure].toLocaleString(language)}
                      </Text>
                    </Group>
                  ))}
                </div>
                <Button variant="default" component={Link} to={kitLinks.category(area, category)}>
                  {t(`heading.${category}`)}
                </Button>
              </Section>
            ))}
          </SimpleGrid>
        )}
      </Loaded>
      <Title order={2}>{t('issues.title')}</Title>
      <IssueTable />
    </Page>
  );
}

import { Button, Group, Stack, Title } from '@mantine/core';
import { IconBuildingCommunity, IconMailForward, IconUsersGroup } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { associationLinks } from './links.ts';

export function AssociationFigures(): ReactElement {
  const { t } = useTranslation('association');
  const query = api.useQuery('get', '/api/v1/association/figures');
  const configures = usePermission('association.configure');
  const { members, partners, settings } = associationLinks;
  return (
    <Loaded query={query}>
      {(figures) =>
        figures.setUp ? (
          <Stack component="section" gap="sm">
            <Title order={2}>{t('figures.title')}</Title>
            <StatGrid>
              <StatCard
                icon={IconUsersGroup}
                label={t('figures.members')}
                value={figures.members}
                to={`${members}?state=active`}
              />
              <StatCard
                icon={IconBuildingCommunity}
                label={t('figures.partners')}
                value={figures.partners}
                to={`${partners}?state=active`}
              />
              <StatCard
                icon={IconMailForward}
                tone="neutral"
                label={t('figures.invited')}
                value={figures.invited}
                to={`${partners}?state=invited`}
              />
            </StatGrid>
          </Stack>
        ) : (
          <Section title={t('figures.setUp')} description={t('figures.setUpNext')}>
            {configures && (
              <Group>
                <Button component={Link} to={settings}>
                  {t('settings.title')}
                </Button>
              </Group>
            )}
          </Section>
        )
      }
    </Loaded>
  );
}

import { Button, Group } from '@mantine/core';
import {
  IconArrowBackUp,
  IconCreditCard,
  IconDownload,
  IconFileExport,
  IconInbox,
  IconLock,
  IconPackage,
  IconStack2,
  IconTruck,
} from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { programmeLinks } from './programme.ts';

export default function HomeScreen(): ReactElement {
  const { t } = useTranslation('card-programme');
  const query = api.useQuery('get', '/api/v1/card-programme');
  const { orders, ranges, cards, issuer } = programmeLinks;
  return (
    <Page title={t('home.title')} description={t('home.description')}>
      <Loaded query={query}>
        {(figures) =>
          figures.ranges === 0 ? (
            <Section title={t('home.dormant')} description={t('home.dormantNext')}>
              <Group>
                <Button component={Link} to={ranges} variant="default">
                  {t('range.title')}
                </Button>
              </Group>
            </Section>
          ) : (
            <StatGrid>
              <StatCard
                label={t('home.toDecide')}
                value={figures.ordersToDecide}
                icon={IconInbox}
                tone={figures.ordersToDecide > 0 ? 'warning' : 'neutral'}
                to={`${orders}?state=requested`}
              />
              <StatCard
                label={t('home.toShip')}
                value={figures.ordersToShip}
                icon={IconTruck}
                tone="info"
                to={`${orders}?state=accepted`}
              />
              <StatCard
                label={t('home.toFile')}
                value={figures.instructionsWaiting}
                icon={IconFileExport}
                tone={figures.instructionsWaiting > 0 ? 'warning' : 'neutral'}
                to={issuer}
              />
              <StatCard
                label={t('home.toDownload')}
                value={figures.filesToDownload}
                icon={IconDownload}
                tone={figures.filesToDownload > 0 ? 'warning' : 'neutral'}
                to={issuer}
              />
              <StatCard
                label={t('issuer.toConfirm')}
                value={figures.withdrawalsToConfirm}
                icon={IconArrowBackUp}
                tone={figures.withdrawalsToConfirm > 0 ? 'warning' : 'neutral'}
                to={issuer}
              />
              <StatCard label={t('home.inStock')} value={figures.inStock} icon={IconStack2} to={ranges} />
              <StatCard
                label={t('home.unlinked')}
                value={figures.unlinked}
                icon={IconPackage}
                tone="neutral"
                to={`${cards}?state=stock`}
              />
              <StatCard
                label={t('home.active')}
                value={figures.active}
                icon={IconCreditCard}
                tone="success"
                to={`${cards}?state=active`}
              />
              <StatCard
                label={t('home.blocked')}
                value={figures.blocked}
                icon={IconLock}
                tone="neutral"
                to={`${cards}?state=blocked`}
              />
            </StatGrid>
          )
        }
      </Loaded>
      <Notice tone="info">{t('home.limits')}</Notice>
    </Page>
  );
}

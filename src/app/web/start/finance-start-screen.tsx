import { Anchor, Group, SimpleGrid, Stack, Title } from '@mantine/core';
import { IconWallet } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DueGroups } from '../../../features/payments/web/payable-groups.tsx';
import { PaymentFigures } from '../../../features/payments/web/payment-figures.tsx';
import { api } from '../../../platform/web/api/client.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatCard } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { LatestNotifications } from './latest-notifications.tsx';
import { Places } from './places.tsx';
import { StartPage } from './start-page.tsx';
import { WaitingFigures } from './waiting-figures.tsx';

export default function FinanceStartScreen(): ReactElement {
  useTranslation(['start', 'payments', 'notifications']);
  const waiting = api.useQuery('get', '/api/v1/me/waiting');
  const [seesPayments, seesBalances] = [usePermission('payments.view'), usePermission('balances.view')];
  return (
    <StartPage>
      <Loaded query={waiting}>{(counts) => <WaitingFigures counts={counts} />}</Loaded>
      {seesPayments && <DueGroups />}
      {seesPayments && <PaymentFigures />}
      {seesBalances && <Balances />}
      {!seesPayments && <Places />}
      <LatestNotifications />
    </StartPage>
  );
}

const mostBalances = 6;

function Balances(): ReactElement {
  const { t } = useTranslation('start');
  const balances = api.useQuery('get', '/api/v1/balances');
  return (
    <Stack component="section" gap="sm">
      <Group justify="space-between">
        <Title order={2}>{t('finance.balances')}</Title>
        <Anchor component={Link} to="/financeiro/p2p" size="sm">
          {t('seeAll')}
        </Anchor>
      </Group>
      <Loaded query={balances}>
        {({ items }) => (
          <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="sm">
            {[...items]
              .sort((one, other) => other.amount - one.amount)
              .slice(0, mostBalances)
              .map(({ id, name, companyName, amount }) => (
                <StatCard
                  key={id}
                  icon={IconWallet}
                  label={name}
                  value={<Money value={amount} />}
                  hint={companyName}
                  to={`/financeiro/p2p/${id}`}
                />
              ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Stack>
  );
}

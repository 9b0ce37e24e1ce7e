import { SimpleGrid, Stack, Title } from '@mantine/core';
import {
  IconAlertCircle,
  IconBuildingBank,
  IconCircleCheck,
  IconFileExport,
  IconPencil,
  IconUserCheck,
} from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatCard } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { paymentLinks } from '../links.ts';
import { batchesPath, paymentsPath } from './paths.ts';

const stages = [
  { name: 'drafts', icon: IconPencil, tone: 'neutral', to: withSearch(batchesPath.other, { state: 'draft' }) },
  {
    name: 'awaitingApproval',
    icon: IconUserCheck,
    tone: 'warning',
    to: withSearch(batchesPath.other, { state: 'awaiting-approval' }),
  },
  {
    name: 'awaitingSending',
    icon: IconFileExport,
    tone: 'accent',
    to: withSearch(batchesPath.other, { state: 'approved' }),
  },
  {
    name: 'awaitingConfirmation',
    icon: IconBuildingBank,
    tone: 'info',
    to: withSearch(paymentsPath, { state: 'awaiting-confirmation' }),
  },
  { name: 'failed', icon: IconAlertCircle, tone: 'danger', to: paymentLinks.failed },
  { name: 'paidThisMonth', icon: IconCircleCheck, tone: 'success', to: undefined },
] as const;

/** Where the money stands, in the order in which it moves. */
export function PaymentFigures(): ReactElement {
  const { t } = useTranslation('payments');
  const figures = api.useQuery('get', '/api/v1/payment-figures');
  return (
    <Stack component="section" gap="sm">
      <Title order={2}>{t('figures.title')}</Title>
      <Loaded query={figures}>
        {(tallies) => (
          <SimpleGrid cols={{ base: 2, sm: 3, xl: 6 }} spacing="sm">
            {stages.map(({ name, icon, tone, to }) => {
              const { count, amount } = tallies[name];
              return (
                <StatCard
                  key={name}
                  icon={icon}
                  label={t(`figures.${name}`)}
                  value={<Money value={amount} />}
                  hint={t('count', { count })}
                  {...(count > 0 ? { tone, to } : { tone: 'neutral' })}
                />
              );
            })}
          </SimpleGrid>
        )}
      </Loaded>
    </Stack>
  );
}

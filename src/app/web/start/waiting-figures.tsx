import { Stack, Title } from '@mantine/core';
import { IconFileSearch, IconMail, IconMessageExclamation, IconUserKey } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';

/** Each list has exactly the filter that its count has on the server. */
const figures = [
  { id: 'importsToReview', icon: IconFileSearch, tone: 'warning', to: '/rh/importacoes?state=awaiting-approval' },
  {
    id: 'payslipsDisputed',
    icon: IconMessageExclamation,
    tone: 'danger',
    to: '/rh/recibos-pagamentos?state=unanswered',
  },
  { id: 'payslipsUnread', icon: IconMail, tone: 'info', to: '/rh/recibos-pagamentos?state=unread' },
  { id: 'workersWithoutAccess', icon: IconUserKey, tone: 'accent', to: '/rh/trabalhadores?status=active&login=none' },
] as const;

/** The server gives only the counts that this profile may see. */
export function WaitingFigures({ counts }: { counts: Record<string, number> }): ReactElement | null {
  const { t } = useTranslation('start');
  const shown = figures.filter(({ id }) => id in counts);
  if (shown.length === 0) return null;
  return (
    <Stack component="section" gap="sm">
      <Title order={2}>{t(shown.some(({ id }) => counts[id]) ? 'hr.waiting' : 'hr.nothingWaits')}</Title>
      <StatGrid>
        {shown.map(({ id, icon, tone, to }) => (
          <StatCard
            key={id}
            icon={icon}
            label={t(`waiting.${id}.label`)}
            value={counts[id]}
            {...(counts[id]
              ? { tone, to, hint: t(`waiting.${id}.next`) }
              : { tone: 'neutral', hint: t('hr.upToDate') })}
          />
        ))}
      </StatGrid>
    </Stack>
  );
}

import { Button } from '@mantine/core';
import { IconBellRinging } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Criteria, KindPath } from './delivery.ts';
import type { Reminders } from './reminders.tsx';
import { useTally } from './use-tally.ts';

interface RemindPendingButtonProps {
  kind: KindPath;
  criteria: Criteria;
  reminders: Reminders;
}

/** Reminds everyone whom the filter finds, on screen or not. Only what a worker can open counts as pending. */
export function RemindPendingButton({ kind, criteria, reminders }: RemindPendingButtonProps): ReactElement | null {
  const { t } = useTranslation('deliveries');
  const tally = useTally(kind, { ...criteria, hidden: 'false', standing: 'current' });
  const isOutOfSight = criteria.hidden === 'true' || ['superseded', 'withdrawn'].includes(criteria.standing ?? '');
  const count = tally && !isOutOfSight ? tally.unread + tally.read : 0;
  if (count === 0) return null;
  return (
    <Button
      variant="default"
      leftSection={<IconBellRinging size={18} aria-hidden />}
      onClick={() => reminders.remindAll(criteria, count)}
    >
      {t('remind.pending', { count })}
    </Button>
  );
}

import { Anchor, Box, CloseButton } from '@mantine/core';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import type { remindersShape } from '../schemas.ts';
import type { Criteria, Delivery, KindPath } from './delivery.ts';

type Outcome = z.output<typeof remindersShape>;

export interface Reminders {
  outcome: Outcome | null;
  dismiss: () => void;
  /** Resolves to whether the reminders were sent. */
  remindThese: (deliveries: Delivery[]) => Promise<boolean>;
  /** `count` is how many pending documents the criteria find. */
  remindAll: (criteria: Criteria, count: number) => Promise<boolean>;
}

export function useReminders(kind: KindPath): Reminders {
  const { t } = useTranslation('deliveries');
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  function remind(who: string, query: Criteria, body: { ids?: string[] }): Promise<boolean> {
    return confirm({
      title: t('remind.title'),
      message: `${who} ${t('remind.how')}`,
      confirmLabel: t('remind.confirm'),
      action: async () =>
        setOutcome(await bodyOf(client.POST(`/api/v1/${kind}/reminders`, { params: { query }, body }))),
    });
  }

  return {
    outcome,
    dismiss: () => setOutcome(null),
    remindThese: (deliveries) => {
      const [only] = deliveries.length === 1 ? deliveries : [];
      const who = only ? t('remind.named', { name: only.name }) : t('remind.chosen', { count: deliveries.length });
      return remind(who, {}, { ids: deliveries.map(({ id }) => id) });
    },
    remindAll: (criteria, count) => remind(t('remind.filtered', { count }), criteria, {}),
  };
}

/** Stays on the page, because it may name people whom no reminder can reach. */
export function ReminderOutcome({ reminders: { outcome, dismiss } }: { reminders: Reminders }): ReactElement | null {
  const { t } = useTranslation(['deliveries', 'common']);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcome) box.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);

  if (!outcome) return null;
  const { reminded, withoutAccess, tooSoon } = outcome;
  const tone = withoutAccess > 0 ? 'warning' : reminded > 0 ? 'success' : 'info';
  return (
    <Box ref={box} pos="relative" className="no-print">
      <Notice tone={tone} title={t('remind.reminded', { count: reminded })}>
        {tooSoon > 0 && <div>{t('remind.tooSoon', { count: tooSoon })}</div>}
        {withoutAccess > 0 && (
          <div>
            {t('remind.withoutAccess', { count: withoutAccess })}{' '}
            <Anchor component={Link} to="/rh/trabalhadores?login=none" inherit fw={560} underline="always">
              {t('remind.giveAccess')}
            </Anchor>
          </div>
        )}
      </Notice>
      <CloseButton
        pos="absolute"
        top={8}
        right={6}
        variant="transparent"
        aria-label={t('common:action.close')}
        onClick={dismiss}
      />
    </Box>
  );
}

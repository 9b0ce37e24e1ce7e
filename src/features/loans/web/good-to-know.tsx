import { List } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatRate } from '../../../rules/rate.ts';
import type { Conditions } from '../schemas.ts';

/** `payoutOn` only until the money has arrived. */
export function GoodToKnow({
  conditions,
  payoutOn,
}: {
  conditions: Conditions;
  payoutOn: string | null;
}): ReactElement {
  const { t } = useTranslation('loans');
  const { lateFine, lateMonthlyRate, terminationShare } = conditions;
  return (
    <Section title={t('know.title')}>
      <List spacing="xs">
        {payoutOn && <List.Item>{t('know.payout', { day: formatDay(payoutOn) })}</List.Item>}
        <List.Item>{t('know.withdraw')}</List.Item>
        <List.Item>{t('know.early')}</List.Item>
        <List.Item>{t('know.late', { fine: formatRate(lateFine), rate: formatRate(lateMonthlyRate) })}</List.Item>
        <List.Item>{t('know.leaving', { share: formatRate(terminationShare) })}</List.Item>
        <List.Item>{t('know.privacy')}</List.Item>
      </List>
    </Section>
  );
}

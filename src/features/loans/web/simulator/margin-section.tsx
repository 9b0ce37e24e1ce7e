import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../../platform/web/i18n/language.ts';
import { Section } from '../../../../platform/web/page/section.tsx';
import { formatPeriod } from '../../../../rules/calendar.ts';
import { formatMoney } from '../../../../rules/money.ts';
import { formatRate } from '../../../../rules/rate.ts';
import type { Margin } from '../../schemas.ts';
import { Line, Lines, More } from '../lines.tsx';

export function MarginSection({ margin }: { margin: Margin }): ReactElement {
  const { t } = useTranslation('loans');
  const month = formatPeriod(margin.period, useLanguage());
  const leftOut = margin.leftOut.map(({ description, amount }) => `${description} (${formatMoney(amount)})`).join(', ');
  return (
    <Section title={t('margin.title', { amount: formatMoney(margin.free) })} description={t('margin.means')}>
      <More title={t('margin.how')}>
        <Text size="sm" mb="xs">
          {t('margin.source', { count: margin.months, month })}
        </Text>
        <Lines>
          <Line label={t('margin.earnings')} amount={margin.earnings} />
          <Line label={t('margin.absences')} amount={margin.absences} sign="−" />
          <Line label="INSS" amount={margin.inss} sign="−" />
          <Line label={t('margin.irrf')} amount={margin.irrf} sign="−" />
          <Line label={t('margin.alimony')} amount={margin.alimony} sign="−" />
          <Line label={t('margin.available')} hint={t('margin.notNet')} amount={margin.available} isSum />
          <Line label={t('margin.limit', { share: formatRate(margin.share) })} amount={margin.limit} />
          <Line label={t('margin.running')} amount={margin.running} sign="−" />
          <Line label={t('margin.reserved')} amount={margin.reserved} sign="−" />
          <Line label={t('margin.otherLenders')} amount={margin.otherLenders} sign="−" />
          <Line label={t('margin.free')} amount={margin.free} isSum />
        </Lines>
        {leftOut && (
          <Text size="sm" c="dimmed" mt="xs">
            {t('margin.leftOut', { items: leftOut })}
          </Text>
        )}
      </More>
    </Section>
  );
}

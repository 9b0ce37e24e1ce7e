import { SimpleGrid, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { serverNow } from '../../../platform/web/api/server-clock.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { adjustmentMonths, formatPercent, priceIndexFacts } from '../../../rules/price-index.ts';
import { PricingText } from '../../plans/web/pricing-text.tsx';
import type { AdjustmentPreview } from '../schemas.ts';
import { useWords } from './words.ts';

type Worked = Pick<AdjustmentPreview, 'dueOn' | 'priceIndex' | 'months' | 'factor' | 'percent' | 'before' | 'after'>;

function Prices({ label, pricing, customReportPrice }: Worked['before'] & { label: string }): ReactElement {
  const { t } = useTranslation('service-contracts');
  const { reportPrice } = useWords();
  return (
    <DescriptionList>
      <Description label={label} wide>
        <PricingText pricing={pricing} />
        <Text size="xs" c="dimmed">
          {t('addenda.change', { term: t('customReport'), value: reportPrice(customReportPrice) })}
        </Text>
      </Description>
    </DescriptionList>
  );
}

/** Twelve months, what they compound to, and the prices on either side. */
export function Calculation({ dueOn, priceIndex, months, factor, percent, before, after }: Worked): ReactElement {
  const { t } = useTranslation('service-contracts');
  const thisMonth = dayOf(new Date(serverNow())).slice(0, 7);
  return (
    <>
      <SimpleGrid
        component="ol"
        cols={{ base: 4, sm: 6 }}
        spacing="xs"
        m={0}
        p={0}
        aria-label={t('calculation.months')}
        style={{ listStyle: 'none' }}
      >
        {adjustmentMonths(dueOn).map((month) => {
          const value = months.find((one) => one.month === month);
          return (
            <li key={month} className="tabular">
              <Text size="xs" c="dimmed">
                {formatDay(month)}
              </Text>
              <Text size="sm" fw={value ? 560 : 400} fs={value ? 'normal' : 'italic'}>
                {value
                  ? formatPercent(value.percent)
                  : t(month < thisMonth ? 'calculation.missing' : 'calculation.ahead')}
              </Text>
            </li>
          );
        })}
      </SimpleGrid>
      {months.some(({ source }) => source === 'fictional') && <Notice tone="info">{t('calculation.fictional')}</Notice>}
      {percent && factor && after && (
        <>
          <DescriptionList>
            <Description label={t('calculation.accumulated', { index: priceIndexFacts[priceIndex].name })}>
              {formatPercent(percent)}
            </Description>
            <Description label={t('calculation.factor')}>{factor.replace('.', ',')}</Description>
          </DescriptionList>
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <Prices label={t('calculation.before')} {...before} />
            <Prices label={t('calculation.after')} {...after} />
          </SimpleGrid>
        </>
      )}
    </>
  );
}

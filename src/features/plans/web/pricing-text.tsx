import { Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Pricing } from '../../../rules/billing/price.ts';
import { formatMoney } from '../../../rules/money.ts';

function useLines(pricing: Pricing): string[] {
  const { t } = useTranslation('plans');
  if (pricing.kind === 'fixed') return [t('price.fixed', { amount: formatMoney(pricing.amount) })];
  if (pricing.kind === 'per-worker') {
    const each = t('price.perWorker', { amount: formatMoney(pricing.unitAmount) });
    return pricing.minimumAmount > 0
      ? [each, t('price.minimum', { amount: formatMoney(pricing.minimumAmount) })]
      : [each];
  }
  return pricing.tiers.map(({ upTo, amount }, at) =>
    upTo === null
      ? t('price.above', { workers: pricing.tiers[at - 1]?.upTo ?? 0, amount: formatMoney(amount) })
      : t('price.upTo', { workers: upTo, amount: formatMoney(amount) }),
  );
}

export function PricingText({ pricing }: { pricing: Pricing }): ReactElement {
  return (
    <Stack component="span" gap={0} className="tabular">
      {useLines(pricing).map((line) => (
        <span key={line}>{line}</span>
      ))}
    </Stack>
  );
}

import { useTranslation } from 'react-i18next';
import type { RowsProps } from '../../../platform/web/list/columns.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { priceIndexFacts } from '../../../rules/price-index.ts';
import { PricingText } from '../../plans/web/pricing-text.tsx';
import type { ContractSummary } from '../schemas.ts';
import { ContractBadges } from './contract-badges.tsx';
import { useWords } from './words.ts';

export function useContractColumns(
  title: (contract: ContractSummary) => string,
): RowsProps<ContractSummary>['columns'] {
  const { t } = useTranslation('service-contracts');
  const { period } = useWords();
  return [
    { header: t('contract'), cell: title },
    { header: t('plan'), cell: ({ terms }) => terms.plan.name },
    { header: t('period'), cell: period },
    { header: t('price'), cell: ({ terms }) => <PricingText pricing={terms.pricing} />, phone: 'wide' },
    {
      header: t('nextAdjustment'),
      cell: ({ priceIndex, nextAdjustmentOn }) =>
        priceIndex && nextAdjustmentOn && `${formatDay(nextAdjustmentOn)} · ${priceIndexFacts[priceIndex].name}`,
      nowrap: true,
    },
    { header: t('state'), cell: (contract) => <ContractBadges {...contract} /> },
  ];
}

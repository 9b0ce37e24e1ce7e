import { useTranslation } from 'react-i18next';
import { formatDay } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import { priceIndexFacts, priceIndexIds } from '../../../rules/price-index.ts';
import type { ContractSummary } from '../schemas.ts';

export const indexOptions = priceIndexIds.map((value) => ({ value, label: priceIndexFacts[value].name }));
export const contractLink = (id: string): string => `/admin/contrato/${id}`;
export const namesOf = (named: { name: string }[]): string => named.map(({ name }) => name).join(', ');

interface Words {
  period(contract: ContractSummary): string;
  reportPrice(amount: number): string;
  /** Names a row in a list of many customers' records. */
  whose(record: { account: { name: string }; contract: { number: number } }): string;
}

export function useWords(): Words {
  const { t } = useTranslation('service-contracts');
  return {
    period: ({ startsOn, endsOn }) =>
      endsOn
        ? t('fromTo', { from: formatDay(startsOn), to: formatDay(endsOn) })
        : t('from', { from: formatDay(startsOn) }),
    reportPrice: (amount) => (amount > 0 ? formatMoney(amount) : t('included')),
    whose: ({ account, contract }) => `${account.name} · ${t('numbered', { number: contract.number })}`,
  };
}

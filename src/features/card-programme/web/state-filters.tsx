import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import type { List } from '../../../platform/web/list/use-list.ts';
import { cardStates, orderStates } from '../schemas.ts';

export function CardStateFilter({ list }: { list: List<unknown, 'state'> }): ReactElement {
  const { t } = useTranslation('card-programme');
  const options = cardStates.map((value) => ({ value, label: t(`cardStates.${value}`) }));
  return <SelectFilter list={list} name="state" label={t('state')} options={options} />;
}

export function OrderStateFilter({ list }: { list: List<unknown, 'state'> }): ReactElement {
  const { t } = useTranslation('card-programme');
  const options = orderStates.map((value) => ({ value, label: t(`orderStates.${value}`) }));
  return <SelectFilter list={list} name="state" label={t('state')} options={options} />;
}

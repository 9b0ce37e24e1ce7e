import { Select, type SelectProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { type Plan, wholeCatalogue } from './catalogue.ts';

interface PlanSelectProps extends Omit<SelectProps, 'data' | 'onChange'> {
  onChange: (id: string | null) => void;
  /** Also told of the choice, with the plan's modules and prices. */
  onPlan?: (plan: Plan) => void;
}

/** The plans that the caller may sell, and the chosen one even if it is no longer offered. */
export function PlanSelect({ onChange, onPlan, ...select }: PlanSelectProps): ReactElement {
  const { t } = useTranslation('plans');
  const plans = api.useQuery('get', '/api/v1/plans', wholeCatalogue).data?.items ?? [];
  return (
    <Select
      label={t('plan')}
      nothingFoundMessage={t('plans.empty')}
      {...select}
      data={plans
        .filter(({ id, offered }) => offered || id === select.value)
        .map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(id) => {
        onChange(id);
        const plan = plans.find((one) => one.id === id);
        if (plan) onPlan?.(plan);
      }}
    />
  );
}

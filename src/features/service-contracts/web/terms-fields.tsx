import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { ModuleChecks } from '../../plans/web/module-checks.tsx';
import { PlanSelect } from '../../plans/web/plan-select.tsx';
import { PricingFields, type PricingValues, pricingValues } from '../../plans/web/pricing-fields.tsx';
import type { ShownTerms } from '../schemas.ts';
import type { InputProps } from './settings-fields.tsx';

export type TermsValues = {
  planId: string | null;
  moduleIds: string[];
  pricing: PricingValues;
  customReportPrice: number | null;
};

export const termsValues = (terms?: ShownTerms): TermsValues => ({
  planId: terms?.plan.id ?? null,
  moduleIds: terms?.modules.map(({ id }) => id) ?? [],
  pricing: pricingValues(terms?.pricing),
  customReportPrice: terms?.customReportPrice || null,
});

interface TermsFieldsProps {
  form: { values: TermsValues; getInputProps(path: string): InputProps; setValues(values: TermsValues): void };
}

/** Choosing a plan fills in its modules and prices, which may then be changed. */
export function TermsFields({ form }: TermsFieldsProps): ReactElement {
  const { t } = useTranslation('service-contracts');
  return (
    <>
      <PlanSelect
        required
        allowDeselect={false}
        {...form.getInputProps('planId')}
        onPlan={(plan) => form.setValues(termsValues({ ...plan, plan }))}
      />
      {form.values.planId && (
        <>
          <ModuleChecks required {...form.getInputProps('moduleIds')} />
          <PricingFields form={form} />
          <CurrencyInput
            label={t('customReport')}
            description={t('customReportHint')}
            allowNegative={false}
            {...form.getInputProps('customReportPrice')}
          />
        </>
      )}
    </>
  );
}

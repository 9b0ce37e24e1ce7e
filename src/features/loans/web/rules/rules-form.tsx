import { NativeSelect, NumberInput, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../../platform/web/api/client.ts';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../../platform/web/inputs/currency-input.tsx';
import { DayInput } from '../../../../platform/web/inputs/date-inputs.tsx';
import { usePermission } from '../../../../platform/web/session/use-me.ts';
import { dayOf } from '../../../../rules/calendar.ts';
import { usualIofRates } from '../../../../rules/loans/iof.ts';
import { iofModes } from '../../../../rules/loans/simulate.ts';
import { formatRate, percentOf, rateOfPercent } from '../../../../rules/rate.ts';
import { PartnerSelect } from '../../../association/web/partner-select.tsx';
import { type LendingRulesInput, lenderKinds, lendingRulesInput, mayBeUsury, rateCeilings } from '../../schemas.ts';

type RateField = keyof typeof rateCeilings;
type CountField = 'minInstalments' | 'maxInstalments' | 'minTenureMonths' | 'maxOpenLoans' | 'dueDay' | 'payoutDays';
export type Draft = Omit<LendingRulesInput, 'validFrom'> & { partnerName?: string | null };

/** Where a first version starts. Every figure is on the form, to be changed. */
export const firstDraft: Draft = {
  ...{ partnerId: null, lenderKind: 'own-funds', monthlyRate: '0.01', marginShare: '0.35', terminationShare: '0.35' },
  ...{
    minAmount: 30_000,
    maxAmount: 500_000,
    minInstalments: 2,
    maxInstalments: 12,
    minTenureMonths: 6,
    maxOpenLoans: 1,
  },
  ...{ iofMode: 'financed', iofDailyRate: usualIofRates.daily, iofFlatRate: usualIofRates.flat },
  ...{ lateFine: '0.02', lateMonthlyRate: '0.01', dueDay: 10, payoutDays: 7 },
};

const rateFields = Object.keys(rateCeilings) as RateField[];
const withRates = <Values extends Record<RateField, string>>(
  values: Values,
  turn: (value: string) => string,
): Values => ({
  ...values,
  ...Object.fromEntries(rateFields.map((field) => [field, turn(values[field])])),
});
const typedRate = (typed: string): string =>
  /^\d+([.,]\d+)?$/.test(typed.trim()) ? rateOfPercent(typed.trim()) : typed;

export function RulesForm({ draft, onDone }: { draft: Draft; onDone: () => void }): ReactElement {
  const { t } = useTranslation(['loans', 'association']);
  const seesPartners = usePermission('association.view');
  const form = useZodForm({
    schema: lendingRulesInput,
    initialValues: { ...withRates(draft, percentOf), validFrom: dayOf(new Date()) },
    prepare: (values) => withRates(values, typedRate),
    async onSubmit(body) {
      await client.POST('/api/v1/lending-rules', { body });
      showSuccess(t('rules.added'));
      onDone();
    },
  });
  const values = withRates(form.getValues(), typedRate);
  const rate = (field: RateField): ReactElement => (
    <TextInput
      label={t(`rules.${field}`)}
      description={t('rules.atMost', { most: formatRate(rateCeilings[field]) })}
      required
      inputMode="decimal"
      rightSection="%"
      {...form.getInputProps(field)}
    />
  );
  const count = (field: CountField, description?: string): ReactElement => (
    <NumberInput
      label={t(`rules.${field}`)}
      description={description}
      required
      hideControls
      allowDecimal={false}
      allowNegative={false}
      {...form.getInputProps(field)}
    />
  );
  return (
    <Form form={form}>
      <FieldRow>
        <DayInput label={t('rules.validFrom')} required {...form.getInputProps('validFrom')} />
        {draft.partnerName ? (
          <TextInput label={t('rules.partner')} value={draft.partnerName} readOnly />
        ) : (
          seesPartners && (
            <PartnerSelect
              label={t('rules.partner')}
              placeholder={t('rules.everyPartner')}
              {...form.getInputProps('partnerId')}
            />
          )
        )}
      </FieldRow>
      <NativeSelect
        label={t('rules.lenderKind')}
        data={lenderKinds.map((value) => ({ value, label: t(`lender.${value}`) }))}
        {...form.getInputProps('lenderKind')}
      />
      <FieldRow columns={3}>
        {rate('monthlyRate')}
        {rate('marginShare')}
        {rate('terminationShare')}
      </FieldRow>
      {mayBeUsury(values) && <Notice tone="warning">{t('rules.usury')}</Notice>}
      <FieldRow>
        <CurrencyInput
          label={t('rules.minAmount')}
          required
          allowNegative={false}
          {...form.getInputProps('minAmount')}
        />
        <CurrencyInput
          label={t('rules.maxAmount')}
          required
          allowNegative={false}
          {...form.getInputProps('maxAmount')}
        />
        {count('minInstalments')}
        {count('maxInstalments')}
        {count('minTenureMonths', t('rules.tenureHint'))}
        {count('maxOpenLoans', t('rules.openHint'))}
        {count('dueDay', t('rules.dueHint'))}
        {count('payoutDays', t('rules.payoutHint'))}
      </FieldRow>
      <NativeSelect
        label={t('rules.iofMode')}
        data={iofModes.map((value) => ({ value, label: t(`iof.${value}`) }))}
        {...form.getInputProps('iofMode')}
      />
      <FieldRow>
        {rate('iofDailyRate')}
        {rate('iofFlatRate')}
        {rate('lateFine')}
        {rate('lateMonthlyRate')}
      </FieldRow>
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

import { ActionIcon, Button, Group, NumberInput, Radio, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import type { Pricing } from '../../../rules/billing/price.ts';
import { mostTiers, pricingKinds } from '../schemas.ts';

/** The fields of every kind at once, so that trying another kind loses nothing. `pricingInput` keeps the chosen one's. */
export interface PricingValues {
  kind: Pricing['kind'];
  amount: number | null;
  unitAmount: number | null;
  minimumAmount: number | null;
  tiers: { upTo: number | '' | null; amount: number | null }[];
}

const blankTier = { upTo: '', amount: null } as const;

export const pricingValues = (pricing?: Pricing | null): PricingValues => ({
  kind: 'per-worker',
  amount: null,
  unitAmount: null,
  minimumAmount: null,
  tiers: [blankTier, blankTier],
  ...pricing,
});

interface PricingFieldsProps {
  /** A form whose `pricing` holds `PricingValues`. */
  form: {
    values: { pricing: PricingValues };
    getInputProps(path: string): ReturnType<UseFormReturnType<Record<string, unknown>>['getInputProps']>;
  };
}

export function PricingFields({ form }: PricingFieldsProps): ReactElement {
  const { t } = useTranslation('plans');
  const { kind } = form.values.pricing;
  const money = { allowNegative: false };
  return (
    <>
      <Radio.Group label={t('pricing.kind')} {...form.getInputProps('pricing.kind')}>
        <Group mt={6} gap="md">
          {pricingKinds.map((value) => (
            <Radio key={value} value={value} label={t(`pricing.kinds.${value}`)} />
          ))}
        </Group>
      </Radio.Group>
      {kind === 'fixed' && (
        <CurrencyInput label={t('pricing.amount')} required {...money} {...form.getInputProps('pricing.amount')} />
      )}
      {kind === 'per-worker' && (
        <FieldRow>
          <CurrencyInput
            label={t('pricing.unitAmount')}
            required
            {...money}
            {...form.getInputProps('pricing.unitAmount')}
          />
          <CurrencyInput
            label={t('pricing.minimumAmount')}
            {...money}
            {...form.getInputProps('pricing.minimumAmount')}
          />
        </FieldRow>
      )}
      {kind === 'tiers' && <TierFields form={form} />}
    </>
  );
}

function TierFields({ form }: PricingFieldsProps): ReactElement {
  const { t } = useTranslation('plans');
  const { tiers } = form.values.pricing;
  const setTiers: (changed: PricingValues['tiers']) => void = form.getInputProps('pricing.tiers').onChange;
  const last = tiers.length - 1;
  return (
    <>
      <Text size="sm" c="dimmed">
        {t('pricing.tiersHint')}
      </Text>
      {[...tiers.keys()].map((at) => (
        <Group key={at} align="flex-start" gap="xs" wrap="nowrap">
          <NumberInput
            flex={1}
            label={t('pricing.upTo', { number: at + 1 })}
            allowDecimal={false}
            allowNegative={false}
            hideControls
            {...(at === last ? { disabled: true, placeholder: t('pricing.noCeiling') } : { required: true })}
            {...form.getInputProps(`pricing.tiers.${at}.upTo`)}
            value={tiers[at]?.upTo ?? ''}
          />
          <CurrencyInput
            flex={1}
            label={t('pricing.tierAmount', { number: at + 1 })}
            required
            allowNegative={false}
            {...form.getInputProps(`pricing.tiers.${at}.amount`)}
          />
          <ActionIcon
            mt={28}
            aria-label={t('pricing.removeTier', { number: at + 1 })}
            disabled={at === last || tiers.length <= 2}
            onClick={() => setTiers(tiers.filter((_tier, place) => place !== at))}
          >
            <IconTrash size={18} aria-hidden />
          </ActionIcon>
        </Group>
      ))}
      {tiers.length < mostTiers && (
        <Group>
          <Button
            variant="default"
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={() => setTiers([...tiers.slice(0, last), blankTier, ...tiers.slice(last)])}
          >
            {t('pricing.addTier')}
          </Button>
        </Group>
      )}
    </>
  );
}

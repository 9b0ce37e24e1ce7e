import { Button, Checkbox, Fieldset, Group, Input, NativeSelect, Stack } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { otherCapacities, type Signers, type SignersInputValue, signatureLimits } from '../schemas.ts';
import { blankSigners, NamedSignerFields } from './named-signer-fields.tsx';

type Other = Signers['others'][number];

/** What a form starts with: one person, still to be chosen, who signs for the employer. */
export const noSigners: Signers = {
  others: [{ ...blankSigners.person, capacity: 'employer' }],
  ordered: false,
  workerPosition: 0,
};

function withDefaults({ others, ordered = false, workerPosition = 0 }: SignersInputValue): Signers {
  const whole = others.map((one) =>
    one.kind === 'outsider' ? { ...one, email: one.email ?? null, phone: one.phone ?? null } : one,
  );
  return { others: whole, ordered, workerPosition };
}

interface SignersInputProps {
  value?: SignersInputValue | null | undefined;
  onChange: (signers: Signers) => void;
  error?: ReactNode;
  'data-path'?: string;
}

/** A form's `signersField`. */
export function SignersInput({
  value,
  onChange,
  error,
  'data-path': path = 'signers',
}: SignersInputProps): ReactElement {
  const { t } = useTranslation('signatures');
  const labelId = useId();
  const signers = withDefaults(value ?? noSigners);
  const { others, ordered, workerPosition } = signers;
  const setOthers = (next: Other[]): void =>
    onChange({ ...signers, others: next, workerPosition: Math.min(workerPosition, next.length) });
  const positions = [t('input.first'), ...others.map((_, at) => t('input.after', { number: at + 1 }))];

  return (
    <Stack gap="sm" role="group" aria-labelledby={labelId} data-path={path} tabIndex={-1}>
      <div>
        <Input.Label id={labelId} labelElement="div" required>
          {t('input.label')}
        </Input.Label>
        <Input.Description>{t('input.hint')}</Input.Description>
      </div>
      {others.map((other, at) => (
        <Fieldset key={at} legend={t('input.signer', { number: at + 1 })} variant="default" p="sm" miw={0}>
          <Stack gap="sm">
            <NamedSignerFields
              path={`${path}.others.${at}`}
              value={other}
              onChange={(named) => setOthers(others.with(at, { ...named, capacity: other.capacity }))}
            >
              <NativeSelect
                label={t('input.capacity')}
                data={otherCapacities.map((capacity) => ({ value: capacity, label: t(`capacity.${capacity}`) }))}
                value={other.capacity}
                onChange={({ currentTarget }) => {
                  const capacity = otherCapacities.find((one) => one === currentTarget.value) ?? other.capacity;
                  setOthers(others.with(at, { ...other, capacity }));
                }}
              />
            </NamedSignerFields>
            {others.length > 1 && (
              <Group>
                <Button variant="subtle" size="compact-sm" onClick={() => setOthers(others.toSpliced(at, 1))}>
                  {t('input.remove', { number: at + 1 })}
                </Button>
              </Group>
            )}
          </Stack>
        </Fieldset>
      ))}
      {others.length < signatureLimits.signers - 1 && (
        <Group>
          <Button
            variant="default"
            leftSection={<IconPlus size={17} aria-hidden />}
            onClick={() => setOthers([...others, { ...blankSigners.person, capacity: 'witness' }])}
          >
            {t('input.add')}
          </Button>
        </Group>
      )}
      <Checkbox
        label={t('input.ordered')}
        checked={ordered}
        onChange={(event) => onChange({ ...signers, ordered: event.currentTarget.checked })}
      />
      {ordered && (
        <NativeSelect
          label={t('input.workerPosition')}
          maw={320}
          data={positions.map((label, position) => ({ value: String(position), label }))}
          value={String(workerPosition)}
          onChange={(event) => onChange({ ...signers, workerPosition: Number(event.currentTarget.value) })}
        />
      )}
      {error && <Input.Error role="alert">{error}</Input.Error>}
    </Stack>
  );
}

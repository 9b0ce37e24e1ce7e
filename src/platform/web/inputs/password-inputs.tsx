import { Box, Group, PasswordInput, type PasswordInputProps, Text } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { passwordStrength } from '../../../rules/password.ts';

/** A password field whose eye can be reached by keyboard and has a name. */
export function PasswordField(props: PasswordInputProps): ReactElement {
  const { t } = useTranslation();
  return (
    <PasswordInput
      autoComplete="current-password"
      aria-invalid={Boolean(props.error)}
      visibilityToggleButtonProps={{ 'aria-label': t('password.reveal'), tabIndex: 0 }}
      {...props}
    />
  );
}

interface NewPasswordFieldsProps {
  password: GetInputPropsReturnType;
  /** Check it with `withConfirmation`. */
  confirmation: GetInputPropsReturnType;
  label?: string;
  size?: 'sm' | 'md';
}

export function NewPasswordFields({ password, confirmation, label, size }: NewPasswordFieldsProps): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <PasswordField
        label={label ?? t('password.new')}
        description={t('password.rule')}
        autoComplete="new-password"
        size={size}
        inputContainer={(input) => (
          <>
            {input}
            <StrengthMeter password={String(password.value ?? '')} />
          </>
        )}
        {...password}
      />
      <PasswordField label={t('password.confirm')} autoComplete="new-password" size={size} {...confirmation} />
    </>
  );
}

const strengths = [
  { name: 'veryWeak', color: 'red.5' },
  { name: 'weak', color: 'red.5' },
  { name: 'fair', color: 'yellow.5' },
  { name: 'strong', color: 'green.5' },
  { name: 'veryStrong', color: 'green.5' },
] as const;

function StrengthMeter({ password }: { password: string }): ReactElement {
  const { t } = useTranslation();
  const level = passwordStrength(password);
  const { name, color } = strengths[level];
  return (
    <Group gap={4} mt={6} h={18} wrap="nowrap">
      {strengths.map((step, at) => (
        <Box key={step.name} flex={1} h={4} bdrs="xl" bg={password && at <= level ? color : 'var(--line)'} />
      ))}
      <Text fz={13} fw={540} w={104} ta="right" c={password ? undefined : 'dimmed'} aria-live="polite">
        {t(password ? `password.${name}` : 'password.strength')}
      </Text>
    </Group>
  );
}

import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import type { Check, PaymentSummary } from '../schemas.ts';

export function CheckNotices({ checks }: { checks: Check[] }): ReactElement[] {
  return checks.map(({ severity, message }) => (
    <Notice key={message} tone={severity === 'error' ? 'danger' : 'warning'}>
      {message}
    </Notice>
  ));
}

export function CheckLines({ checks }: { checks: Check[] }): ReactElement[] {
  const { t } = useTranslation('payments');
  return checks.map(({ severity, message }) => (
    <Text key={message} size="sm">
      <Text span inherit fw={620} c={`var(--mantine-color-${severity === 'error' ? 'red' : 'yellow'}-light-color)`}>
        {t(`severity.${severity}`)}:
      </Text>{' '}
      {message}
    </Text>
  ));
}

/** Why a payment stands as it does, with the bank's own codes for whoever has to call the bank. */
export function Reasons({ payment: { reasons, codes } }: { payment: PaymentSummary }): ReactElement | null {
  const { t } = useTranslation('payments');
  if (reasons.length + codes.length === 0) return null;
  return (
    <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
      {reasons.join(' ')}{' '}
      {codes.length > 0 && (
        <Text span inherit c="dimmed">
          {t('bankCodes', { count: codes.length, codes: codes.join(', ') })}
        </Text>
      )}
    </Text>
  );
}

import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../../../../platform/web/page/section.tsx';
import type { Batch } from '../../schemas.ts';
import { CheckNotices } from '../checks.tsx';

export function BatchChecks({ batch }: { batch: Batch }): ReactElement {
  const { t } = useTranslation('payments');
  return (
    <>
      <CheckNotices checks={batch.checks} />
      {batch.changed.length > 0 && (
        <Section title={t('batch.changed')}>
          {batch.changed.map(({ paymentId, name, message }) => (
            <Text key={paymentId} size="sm">
              <strong>{name}</strong>: {message}
            </Text>
          ))}
        </Section>
      )}
    </>
  );
}

import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatMoney } from '../../../rules/money.ts';

export function TermsText({ terms }: { terms: { dues: number; body: string } }): ReactElement {
  const { t } = useTranslation('association');
  return (
    <>
      <Text fw={600}>{terms.dues > 0 ? t('form.dues', { amount: formatMoney(terms.dues) }) : t('form.noDues')}</Text>
      <Text lang="pt-BR" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {terms.body}
      </Text>
    </>
  );
}

import { Select, type SelectProps } from '@mantine/core';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { formatBankAccount } from '../../../rules/banking/bank-account.ts';

interface PayingAccountSelectProps extends Omit<SelectProps, 'data' | 'onChange'> {
  /** Only this company's accounts. */
  companyId?: string | null | undefined;
  /** Only those that can issue boletos. */
  collecting?: boolean;
  onChange: (id: string | null) => void;
}

/** The active accounts. Where only one will do, it chooses itself; a choice that stops being offered is dropped. */
export function PayingAccountSelect({
  companyId,
  collecting,
  value,
  onChange,
  ...select
}: PayingAccountSelectProps): ReactElement {
  const { t } = useTranslation('banking');
  const query = {
    limit: 200,
    active: 'true',
    ...(companyId && { companyId }),
    ...(collecting && { collecting: 'true' }),
  };
  const accounts = api.useQuery('get', '/api/v1/paying-accounts', { params: { query } }).data?.items;
  const only = accounts?.length === 1 ? accounts[0]?.id : undefined;
  const settled = !accounts || accounts.some(({ id }) => id === value) ? value || null : (only ?? null);
  useEffect(() => {
    if (settled !== (value || null)) onChange(settled);
  }, [settled, value, onChange]);

  return (
    <Select
      label={t('accounts.one')}
      description={accounts?.length === 0 ? t('accounts.none') : undefined}
      data={(accounts ?? []).map((account) => ({
        value: account.id,
        label: `${account.name} (${formatBankAccount(account)})`,
      }))}
      allowDeselect={false}
      value={value || null}
      onChange={(id) => onChange(id)}
      {...select}
    />
  );
}

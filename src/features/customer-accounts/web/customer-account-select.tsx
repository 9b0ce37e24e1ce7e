import type { SelectProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { formatTaxId } from '../../../rules/identity.ts';

interface CustomerAccountSelectProps extends Omit<SelectProps, 'data' | 'onChange'> {
  initialLabel?: string | null | undefined;
  /** An account to leave out. */
  except?: string;
  /** Gets the account's id, and not the customer's. */
  onChange: (id: string | null, name: string) => void;
}

export function CustomerAccountSelect({ except, ...select }: CustomerAccountSelectProps): ReactElement {
  const { t } = useTranslation('customer-accounts');

  async function find(search: string | undefined): Promise<SearchOption[]> {
    const query = { limit: 20, ...(search && { search }) };
    const { items } = await bodyOf(client.GET('/api/v1/customer-accounts', { params: { query } }));
    return items
      .filter(({ id, suspendedBy }) => id !== except && suspendedBy !== 'merge')
      .map(({ id, name, taxId }) => ({ value: id, label: name, detail: formatTaxId(taxId) }));
  }

  return <SearchSelect label={select['aria-label'] ? undefined : t('customer')} {...select} find={find} />;
}

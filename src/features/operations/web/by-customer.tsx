import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { List } from '../../../platform/web/list/use-list.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { CustomerFilter } from '../../administration/web/customer-filter.tsx';

type Row = { customerId: string | null; customerName: string | null };

/** The filter by customer, for whoever may list them. */
export function ByCustomer({ list }: { list: List<Row, 'customerId'> }): ReactElement | null {
  const { t } = useTranslation('operations');
  const items = list.items.flatMap(({ customerId: id, customerName: name }) =>
    id && name ? [{ customer: { id, name } }] : [],
  );
  return usePermission('customers.view') ? <CustomerFilter list={{ ...list, items }} label={t('customer')} /> : null;
}

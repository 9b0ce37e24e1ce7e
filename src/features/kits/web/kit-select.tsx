import { Select, type SelectProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import type { KitCategory } from '../schemas.ts';

interface KitSelectProps extends Omit<SelectProps, 'data'> {
  category?: KitCategory | undefined;
  /** Leaves out the kits of other companies. */
  companyId?: string | null | undefined;
}

/** The kits that the person may issue. Its value is a kit's id, or null. */
export function KitSelect({ category, companyId, ...select }: KitSelectProps): ReactElement {
  const { t } = useTranslation(['kits', 'common']);
  const query = { category, companyId: companyId || undefined, limit: 200 };
  const kits = api.useQuery('get', '/api/v1/kits', { params: { query } }).data?.items ?? [];
  const offered = kits.filter(({ id, can }) => can.issue || id === select.value);
  return (
    <Select
      label={t('field.kit')}
      nothingFoundMessage={t('common:list.nothingFound')}
      searchable
      {...select}
      data={offered.map(({ id, name, companyName }) => ({
        value: id,
        label: companyName ? `${name} · ${companyName}` : name,
      }))}
    />
  );
}

import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import type { UnitKind } from '../schemas.ts';

interface UnitSelectProps extends Omit<ComponentProps<typeof SearchSelect>, 'find'> {
  companyId: string;
  /** Without one, units of every kind. */
  kind?: UnitKind;
}

/** Chooses one of a company's units by id. Give it the company as its `key`, so that another company starts it afresh. */
export function UnitSelect({ companyId, kind, ...select }: UnitSelectProps): ReactElement {
  const { t } = useTranslation('companies', { useSuspense: false });
  async function find(search: string | undefined): Promise<SearchOption[]> {
    const params = { path: { id: companyId }, query: { ...(kind && { kind }), limit: 50, ...(search && { search }) } };
    const { items } = await bodyOf(client.GET('/api/v1/companies/{id}/units', { params }));
    return items.map((unit) => ({
      value: unit.id,
      label: unit.name,
      detail: kind ? null : t(`units.${unit.kind}.name`),
    }));
  }
  return <SearchSelect find={find} clearable {...select} />;
}

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import type { IndicatorId } from '../catalogue.ts';
import type { Indicator } from '../schemas.ts';

export interface Asked {
  months: number;
  until?: string | undefined;
  companyId?: string | undefined;
}

/** The administrator and resellers have sales indicators, and everyone else those of staff. */
export function useSells(): boolean {
  const area = useArea();
  return area === 'admin' || area === 'revendedor';
}

export function useIndicators(asked: Asked, only?: readonly IndicatorId[]) {
  const path = useSells() ? '/api/v1/sales-indicators' : '/api/v1/indicators';
  const query = { ...asked, only: only?.join(',') };
  return useQuery({
    queryKey: [path, query],
    queryFn: async ({ signal }): Promise<Indicator[]> =>
      (await bodyOf(client.GET(path, { params: { query }, signal }))).items,
    placeholderData: keepPreviousData,
  });
}

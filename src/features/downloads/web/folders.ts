import { api } from '../../../platform/web/api/client.ts';
import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { isPeriod, isYear } from '../../../rules/calendar.ts';

export type Folders = ResponseOf<'get', '/api/v1/document-folders'>;
type Folder = Folders['periods'][number];

/** The folder is in the address, so that it can be gone back to. */
export function useOpenFolder(): Record<'companyId' | 'period' | 'search', string | undefined> {
  const [{ companyId, period = '', search }] = useSearchParams();
  return { companyId, period: companyId && (isPeriod(period) || isYear(period)) ? period : undefined, search };
}

export function useFolders(kind: string, companyId: string | undefined) {
  return api.useQuery('get', '/api/v1/document-folders', { params: { query: { kind, companyId } } });
}

export const yearOf = (period: string): string => period.slice(0, 4);

export const totalOf = (periods: Folder[], within = ''): number =>
  periods.reduce((sum, { period, total }) => sum + (period.startsWith(within) ? total : 0), 0);

export const yearsOf = (periods: Folder[]): Folder[] =>
  [...new Set(periods.map(({ period }) => yearOf(period)))].map((year) => ({
    period: year,
    total: totalOf(periods, year),
  }));

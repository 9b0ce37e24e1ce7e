import { keepPreviousData } from '@tanstack/react-query';
import { api } from '../../../platform/web/api/client.ts';
import { claimProblem } from '../../../platform/web/feedback/report-problem.ts';
import type { Criteria, KindPath, Tally } from './delivery.ts';

/** The list under the same criteria fails in the same way, and it is the one that says so. */
export function useTally(kind: KindPath, query: Criteria): Tally | undefined {
  const tally = api.useQuery(
    'get',
    `/api/v1/${kind}/tally`,
    { params: { query } },
    { placeholderData: keepPreviousData },
  );
  claimProblem(tally.error);
  return tally.data;
}

import { useEffect, useState } from 'react';
import { api } from '../../../platform/web/api/client.ts';
import { claimProblem } from '../../../platform/web/feedback/report-problem.ts';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { useMe, usePermission } from '../../../platform/web/session/use-me.ts';
import { createStore, useStore } from '../../../platform/web/store.ts';
import { isPeriod } from '../../../rules/calendar.ts';
import { ranges } from '../catalogue.ts';
import { type Asked, useSells } from './use-indicators.ts';

export interface Choice {
  asked: Asked;
  /** False while a company from a link or from memory is checked, since the person may not reach it. */
  isReady: boolean;
  companyName: string | undefined;
  chooseCompany: (id: string | null) => void;
}

const lastChoice = createStore<{ personId: string; companyId: string } | null>(null);

/** The choice lives in the address. Where that names no company, the last one holds until the tab is reloaded. */
export function useChoice(): Choice {
  const [params, changeParams] = useSearchParams();
  const { id: personId } = useMe();
  const [seesCompanies, sells] = [usePermission('companies.view'), useSells()];
  const last = useStore(lastChoice);
  const remembered = last?.personId === personId ? last.companyId : undefined;
  const id = seesCompanies && !sells ? params.companyId || remembered : undefined;
  const company = api.useQuery(
    'get',
    '/api/v1/companies/{id}',
    { params: { path: { id: id ?? '' } } },
    { enabled: Boolean(id) },
  );
  claimProblem(company.error);
  const companyId = company.isError ? undefined : id;
  useEffect(() => {
    if (id) lastChoice.set(companyId ? { personId, companyId } : null);
  }, [personId, id, companyId]);

  // A company chosen on this page has just come from the list, so only the first needs waiting for.
  const [wasChosen, setWasChosen] = useState(false);
  return {
    asked: {
      months: ranges.find((range) => String(range) === params.months) ?? 12,
      until: params.until && isPeriod(params.until) ? params.until : undefined,
      companyId,
    },
    isReady: !id || wasChosen || !company.isPending,
    companyName: companyId && company.data?.name,
    chooseCompany(chosen) {
      lastChoice.set(chosen ? { personId, companyId: chosen } : null);
      changeParams({ companyId: chosen });
      setWasChosen(true);
    },
  };
}

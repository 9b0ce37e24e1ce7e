import { useEffect, useState } from 'react';
import { api } from '../../../platform/web/api/client.ts';
import { claimProblem } from '../../../platform/web/feedback/report-problem.ts';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { readPreference, writePreference } from '../../../platform/web/preferences.ts';
import { useMe, usePermission } from '../../../platform/web/session/use-me.ts';
import { isPeriod } from '../../../rules/calendar.ts';
import { ranges } from '../catalogue.ts';
import { type Asked, useSells } from './use-indicators.ts';

export interface Choice {
  asked: Asked;
  /** False while a remembered company is checked, since the person may have lost it. */
  isReady: boolean;
  companyName: string | undefined;
  chooseCompany: (id: string | null) => void;
}

/** The range lives in the address. The company is remembered in this browser, for the person who chose it. */
export function useChoice(): Choice {
  const [params] = useSearchParams();
  const { id: personId } = useMe();
  const [seesCompanies, sells] = [usePermission('companies.view'), useSells()];
  const [stored, setStored] = useState(() => readPreference('indicator-company'));
  const [owner, id = ''] = stored?.split(':') ?? [];
  const isRemembered = seesCompanies && !sells && owner === personId && id !== '';
  const company = api.useQuery(
    'get',
    '/api/v1/companies/{id}',
    { params: { path: { id } } },
    { enabled: isRemembered },
  );
  const isLost = isRemembered && company.isError;
  claimProblem(company.error);
  useEffect(() => {
    if (isLost) writePreference('indicator-company', null);
  }, [isLost]);

  // A company chosen on this page has just come from the list, so only the first needs waiting for.
  const [wasChosen, setWasChosen] = useState(false);
  return {
    asked: {
      months: ranges.find((range) => String(range) === params.months) ?? 12,
      until: params.until && isPeriod(params.until) ? params.until : undefined,
      companyId: isRemembered && !isLost ? id : undefined,
    },
    isReady: !isRemembered || wasChosen || !company.isPending,
    companyName: isRemembered && !isLost ? company.data?.name : undefined,
    chooseCompany(chosen) {
      const value = chosen && `${personId}:${chosen}`;
      writePreference('indicator-company', value);
      setStored(value);
      setWasChosen(true);
    },
  };
}

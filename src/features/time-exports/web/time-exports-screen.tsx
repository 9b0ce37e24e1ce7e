import { Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { MonthInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { useIsClosed } from '../../../platform/web/navigation/closed-screens.ts';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { addMonths, dayOf, isPeriod } from '../../../rules/calendar.ts';
import { CompanySelect } from '../../imports/web/default-fields.tsx';
import { AfdExport } from '../../punching/web/afd-export.tsx';
import type { CompanyPeriod } from '../schemas.ts';
import { AejSection } from './aej-section.tsx';
import { EventsSection } from './events-section.tsx';
import { PeriodState } from './period-state.tsx';

const hub = '/rh/pontofopag-menu';

export default function TimeExportsScreen(): ReactElement {
  const { t } = useTranslation(['time-exports', 'timesheets', 'downloads', 'imports', 'punching']);
  const isClosed = useIsClosed();
  const [params, changeParams] = useSearchParams();
  const [period, setPeriod] = useState(params.period ?? addMonths(dayOf(new Date()).slice(0, 7), -1));
  // Clearing the field is how another company is searched for, so the first is offered only until then.
  const [cleared, setCleared] = useState(false);
  const first = api.useQuery('get', '/api/v1/companies', { params: { query: { limit: 1 } } });
  const companyId = params.companyId ?? (cleared ? undefined : first.data?.items[0]?.id);

  return (
    <Page
      title={t('title')}
      description={t('description')}
      {...(!isClosed(hub) && { back: { to: hub, label: t('back') } })}
    >
      <Section>
        <FieldRow>
          <CompanySelect
            clearable
            value={companyId ?? null}
            onChange={(id) => {
              setCleared(true);
              changeParams({ companyId: id });
            }}
          />
          <MonthInput
            label={t('period')}
            value={period}
            onChange={(typed) => {
              setPeriod(typed);
              if (isPeriod(typed)) changeParams({ period: typed });
            }}
          />
        </FieldRow>
      </Section>
      {companyId && isPeriod(period) ? (
        <Exports key={`${companyId} ${period}`} companyId={companyId} period={period} />
      ) : (
        !first.isLoading && <Text c="dimmed">{t('choose')}</Text>
      )}
      {companyId && <AfdExport key={companyId} companyId={companyId} />}
    </Page>
  );
}

function Exports(wanted: CompanyPeriod): ReactElement {
  const { t } = useTranslation('time-exports');
  const summary = api.useQuery('get', '/api/v1/time-events/summary', { params: { query: wanted } });
  const settings = api.useQuery('get', '/api/v1/companies/{id}/time-export-settings', {
    params: { path: { id: wanted.companyId } },
  });
  return (
    <Loaded query={settings}>
      {(set) => (
        <Loaded query={summary}>
          {(found) => (
            <>
              {found.timesheets === 0 ? (
                <Notice tone="neutral">{t('none')}</Notice>
              ) : (
                <PeriodState wanted={wanted} summary={found} />
              )}
              <EventsSection wanted={wanted} summary={found} settings={set} />
              <AejSection wanted={wanted} summary={found} settings={set} />
            </>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

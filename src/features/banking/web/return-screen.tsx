import { Button } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { dropCachedReads } from '../../../platform/web/api/transport.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { ProgressBar } from '../../../platform/web/feedback/progress-bar.tsx';
import { pathInsidePortal } from '../../../platform/web/navigation/paths.ts';
import { useArea, useRouteId, useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { recordStates } from '../../imports/schemas.ts';
import { integrationPath, isBusy } from './banking.ts';
import { ReturnLines } from './return-lines.tsx';
import { ReturnBadge } from './return-list.tsx';
import { ReturnStanding } from './return-standing.tsx';

export default function ReturnScreen(): ReactElement {
  const { t } = useTranslation('banking');
  const area = useArea();
  const [params] = useSearchParams();
  const batchPath = pathInsidePortal(params.batch);
  const query = api.useQuery(
    'get',
    '/api/v1/bank-returns/{id}',
    { params: { path: { id: useRouteId() } } },
    { staleTime: 0, refetchInterval: ({ state }) => (state.data && isBusy(state.data) ? 700 : false) },
  );
  const { data } = query;

  // A background job changes lines and payments with no write from this page to say so.
  const busy = data && isBusy(data);
  const wasBusy = useRef(false);
  useEffect(() => {
    if (wasBusy.current && busy === false) dropCachedReads();
    wasBusy.current = busy ?? wasBusy.current;
  }, [busy]);

  return (
    <Page
      title={t('returns.one')}
      back={
        batchPath
          ? { to: batchPath, label: t('returns.batch') }
          : { to: integrationPath(area), label: t('integration.title') }
      }
      badge={data && <ReturnBadge state={data.state} />}
      description={
        data && (
          <>
            {data.file?.name} · {data.createdBy} · <Instant value={data.createdAt} />
          </>
        )
      }
      actions={data?.can.review && <ReviewActions id={data.id} />}
    >
      <Loaded query={query}>
        {(source) =>
          isBusy(source) ? (
            <Section>
              <ProgressBar
                label={t(`returnState.${source.state}`)}
                value={source.progress?.total ? source.progress.done / source.progress.total : null}
              />
            </Section>
          ) : (
            <>
              <ReturnStanding source={source} batchPath={batchPath} />
              {recordStates.some((state) => source.counts[state] > 0) && <ReturnLines source={source} />}
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function ReviewActions({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('banking');
  const recheck = api.useMutation('post', '/api/v1/bank-returns/{id}/recheck');
  const params = { path: { id } };

  function dismiss(): void {
    void confirm({
      title: t('returns.dismiss'),
      message: t('returns.dismissEffect'),
      confirmLabel: t('returns.dismiss'),
      danger: true,
      action: () => client.POST('/api/v1/bank-returns/{id}/dismissal', { params }),
    });
  }

  return (
    <>
      <Button
        variant="default"
        leftSection={<IconRefresh size={16} aria-hidden />}
        loading={recheck.isPending}
        onClick={() => recheck.mutate({ params })}
      >
        {t('returns.recheck')}
      </Button>
      <Button variant="default" onClick={dismiss}>
        {t('returns.dismiss')}
      </Button>
    </>
  );
}

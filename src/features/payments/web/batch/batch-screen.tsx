import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { useRouteId } from '../../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { AttachmentList } from '../../../attachments/web/attachment-list.tsx';
import { BatchBadge } from '../badges.tsx';
import { History } from '../history.tsx';
import { batchesPath } from '../paths.ts';
import { BankFiles } from './bank-files.tsx';
import { BatchActions } from './batch-actions.tsx';
import { BatchChecks } from './batch-checks.tsx';
import { BatchFacts } from './batch-facts.tsx';
import { BatchPayments } from './batch-payments.tsx';
import { BatchProgress } from './batch-progress.tsx';
import { BatchSteps } from './batch-steps.tsx';
import { Flagged } from './flagged.tsx';
import { NextStep } from './next-step.tsx';

export default function BatchScreen(): ReactElement {
  const { t } = useTranslation(['payments', 'banking', 'attachments']);
  const query = api.useQuery('get', '/api/v1/payment-batches/{id}', { params: { path: { id: useRouteId() } } });
  const { data } = query;
  const purpose = data?.purpose ?? 'other';
  return (
    <Page
      title={data ? t('batch.name', { number: data.number }) : t('field.batch')}
      description={data && `${data.title} · ${data.company.name}`}
      badge={data && <BatchBadge batch={data} />}
      back={{ to: batchesPath[purpose], label: t(`list.${purpose}`) }}
      actions={data && <BatchActions batch={data} />}
    >
      <Loaded query={query}>
        {(batch) => (
          <>
            <BatchSteps batch={batch} />
            {batch.state === 'draft' && batch.reason && (
              <Notice tone="warning" title={t('batch.sentBack')}>
                {batch.reason}
              </Notice>
            )}
            <NextStep batch={batch} />
            <BatchChecks batch={batch} />
            {batch.errors > 0 && <Flagged batch={batch} having="errors" />}
            {batch.warnings > 0 && <Flagged batch={batch} having="warnings" />}
            {batch.state === 'sent' && <BankFiles batch={batch} />}
            <Section title={t('batch.summary')}>
              <BatchFacts batch={batch} />
              {batch.state === 'sent' && <BatchProgress batch={batch} />}
            </Section>
            {batch.attachments.length > 0 && (
              <Section title={t('elsewhere.shared')} description={t('elsewhere.sharedHint')}>
                <AttachmentList
                  attachments={batch.attachments}
                  path={`/api/v1/payment-batches/${batch.id}/attachments`}
                />
              </Section>
            )}
            <BatchPayments batch={batch} />
            <History events={batch.history.map((event) => ({ ...event, title: t(`event.${event.kind}`) }))} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

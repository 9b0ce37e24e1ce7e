import { Button, Group, Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { ProgressBar } from '../../../platform/web/feedback/progress-bar.tsx';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea, useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { handInLinks } from '../../hand-ins/links.ts';
import { kitLinks } from '../links.ts';
import { type IssueView, issueCancellationInput } from '../schemas.ts';
import { IssueDocuments } from './issue-documents.tsx';
import { IssueBadge } from './standing-badge.tsx';
import { useStopped } from './use-stopped.ts';

function CancelForm({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const { t } = useTranslation('kits');
  const form = useZodForm({
    schema: issueCancellationInput,
    initialValues: { reason: '' },
    async onSubmit(body) {
      await client.POST('/api/v1/kit-issues/{id}/cancellation', { params: { path: { id } }, body });
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Textarea label={t('field.reason')} rows={3} required data-autofocus {...form.getInputProps('reason')} />
      <FormActions form={form} submitLabel={t('issues.cancel')} danger />
    </Form>
  );
}

function Issue({ issue }: { issue: IssueView }): ReactElement {
  const { t } = useTranslation('kits');
  const area = useArea();
  const cancelling = useDialog();
  const { id, title, category, issuedBy, issuedAt, total, workers, counts, cancellationReason, can } = issue;
  const { retry, abandon, isRetrying } = useStopped(id);
  const showsPapers = usePermission('hand-ins.follow') && issue.asksPapers;
  const made = total - counts.queued;

  const actions = (
    <>
      {showsPapers && (
        <Button variant="default" component={Link} to={`${handInLinks.list(area)}?sourceId=${id}`}>
          {t('issues.papers')}
        </Button>
      )}
      {can.cancel && (
        <Button variant="default" onClick={() => cancelling.open()}>
          {t('issues.cancel')}
        </Button>
      )}
    </>
  );

  return (
    <Page
      title={title}
      badge={<IssueBadge issue={issue} />}
      description={
        <>
          {t('issues.by', { name: issuedBy })} <Instant value={issuedAt} />
        </>
      }
      back={{ to: kitLinks.category(area, category), label: t(`heading.${category}`) }}
      actions={actions}
    >
      {counts.queued > 0 && (
        <Section>
          <ProgressBar
            label={t('issues.making')}
            value={made / total}
            detail={t('issues.progress', { done: made, total })}
          />
          <Notice tone="neutral">{t('issues.mayLeave')}</Notice>
        </Section>
      )}
      {cancellationReason && (
        <Notice tone="neutral" title={t('issues.cancelled')}>
          {cancellationReason}
        </Notice>
      )}
      {counts.stopped > 0 && (
        <Notice tone="warning" title={t('issues.stopped', { count: counts.stopped })}>
          {t('issues.stoppedNext')}
          {can.retry && (
            <Group gap="xs" mt="xs">
              <Button loading={isRetrying} onClick={() => retry()}>
                {t('issues.retryAll')}
              </Button>
              <Button variant="default" onClick={() => abandon()}>
                {t('issues.abandonAll')}
              </Button>
            </Group>
          )}
        </Notice>
      )}
      <StatGrid>
        <StatCard label={t('field.workers')} value={workers} />
        {(['waiting', 'done', 'stopped'] as const).map((standing) => (
          <StatCard
            key={standing}
            label={t(`standing.${standing}`)}
            value={counts[standing]}
            to={`${kitLinks.issue(area, id)}?standing=${standing}`}
          />
        ))}
      </StatGrid>
      <IssueDocuments issue={issue} />
      <Dialog dialog={cancelling} title={t('issues.cancel')} description={t('issues.cancelEffect')}>
        <CancelForm id={id} onDone={cancelling.close} />
      </Dialog>
    </Page>
  );
}

export default function IssueScreen(): ReactElement {
  const query = api.useQuery(
    'get',
    '/api/v1/kit-issues/{id}',
    { params: { path: { id: useRouteId() } } },
    { refetchInterval: ({ state }) => (state.data?.counts.queued ? 2000 : false) },
  );
  return <Loaded query={query}>{(issue) => <Issue issue={issue} />}</Loaded>;
}

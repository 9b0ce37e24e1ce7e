import { Button, Code, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';

export type Job = ItemOf<'/api/v1/jobs'>;

const wrapped = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

export function JobDetails({ job, onDone }: { job: Job; onDone: () => void }): ReactElement {
  const { t } = useTranslation('operations');
  const { id, failure, can } = job;
  const params = { path: { id } };
  const retrying = api.useMutation('post', '/api/v1/jobs/{id}/retry', {
    onSuccess() {
      showSuccess(t('jobs.retried'));
      onDone();
    },
  });

  async function dismiss(): Promise<void> {
    const dismissed = await confirm({
      title: t('jobs.dismissTitle'),
      message: t('jobs.dismissEffect'),
      confirmLabel: t('jobs.dismiss'),
      danger: true,
      action: () => client.POST('/api/v1/jobs/{id}/dismissal', { params }),
    });
    if (dismissed) showSuccess(t('jobs.dismissed'));
  }

  return (
    <>
      <DescriptionList>
        <Description label={t('customer')}>{job.customerName}</Description>
        <Description label={t('situation')}>{t(`jobs.states.${job.state}`)}</Description>
        <Description label={t(job.failedAt ? 'jobs.failedAt' : 'jobs.dueAt')} wide="phone">
          <Instant value={job.failedAt ?? job.dueAt} seconds />
        </Description>
        <Description label={t('jobs.attempts')}>{job.attempts}</Description>
        {failure && (
          <>
            <Description label={t('jobs.cause')} wide>
              {t(`jobs.causes.${failure.cause}`)}
            </Description>
            <Description label={t('jobs.error')} wide>
              {[failure.type, failure.code].filter(Boolean).join(' · ')}
            </Description>
            <Description label={t('jobs.frames')} wide>
              {failure.frames.length > 0 && (
                <Code block style={wrapped}>
                  {failure.frames.join('\n')}
                </Code>
              )}
            </Description>
          </>
        )}
        <Description label={t('jobs.id')} wide>
          <Code style={wrapped}>{`${job.name} ${id}`}</Code>
        </Description>
      </DescriptionList>
      {failure && (
        <Text size="sm" c="dimmed">
          {t('jobs.noMessage')}
        </Text>
      )}
      {job.tidiedUp && <Notice tone="info">{t('jobs.tidiedUp')}</Notice>}
      {can.dismiss && (
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={dismiss}>
            {t('jobs.dismiss')}
          </Button>
          {can.retry && (
            <Button loading={retrying.isPending} onClick={() => retrying.mutate({ params })}>
              {t('jobs.retry')}
            </Button>
          )}
        </Group>
      )}
    </>
  );
}

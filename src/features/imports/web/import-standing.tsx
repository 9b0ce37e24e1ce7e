import { Button } from '@mantine/core';
import {
  IconArrowBackUp,
  IconArrowRight,
  IconCalendarTime,
  IconChecks,
  IconCircleCheck,
  IconEqual,
  IconHandStop,
  IconTrash,
} from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { formatInstant } from '../../../rules/calendar.ts';
import { Banner } from './banner.tsx';
import type { ReadImport } from './import.ts';
import { PublishButton } from './publish-button.tsx';

const toMinute = (instant: string): string => formatInstant(new Date(instant)).slice(0, -3);

/** What has been published and what still waits. Both can be true at once. */
export function ImportStanding({ source, nextStep }: { source: ReadImport; nextStep: string }): ReactElement {
  const { t } = useTranslation('imports');
  const { kind, counts, publishedAt } = source;
  const held = counts.held > 0 && t('standing.heldWait', { count: counts.held });

  return (
    <>
      {counts.published > 0 && publishedAt && (
        <Banner
          icon={IconCircleCheck}
          tone="success"
          title={t(`${kind}.published`, { count: counts.published })}
          action={
            <Button
              component={Link}
              to={nextStep}
              variant={counts.ready > 0 ? 'default' : 'filled'}
              rightSection={<IconArrowRight size={16} aria-hidden />}
            >
              {t(`${kind}.next`)}
            </Button>
          }
        >
          {t(`${kind}.publishedDetail`, { at: toMinute(publishedAt) })} {counts.ready === 0 && held}
        </Banner>
      )}
      {source.publishAt && <Scheduled source={source} at={source.publishAt} />}
      {counts.ready > 0 && !source.publishAt && (
        <Banner
          icon={IconChecks}
          tone="accent"
          title={t(`${kind}.ready`, { count: counts.ready })}
          action={<PublishButton source={source} />}
        >
          {t(`${kind}.readyDetail`)} {held}
        </Banner>
      )}
      {counts.ready + counts.published === 0 && <NothingToPublish source={source} />}
    </>
  );
}

function Scheduled({ source, at }: { source: ReadImport; at: string }): ReactElement {
  const { t } = useTranslation('imports');
  const cancel = api.useMutation('delete', '/api/v1/imports/{id}/schedule', {
    onSuccess: () => showSuccess(t('standing.unscheduled')),
  });
  return (
    <Banner
      icon={IconCalendarTime}
      tone="info"
      title={t('standing.scheduled', { at: toMinute(at) })}
      action={
        <>
          {source.can.cancelSchedule && (
            <Button
              variant="default"
              loading={cancel.isPending}
              onClick={() => cancel.mutate({ params: { path: { id: source.id } } })}
            >
              {t('standing.unschedule')}
            </Button>
          )}
          <PublishButton source={source} />
        </>
      }
    >
      {t(`${source.kind}.ready`, { count: source.counts.ready })}. {t('standing.scheduledDetail')}
    </Banner>
  );
}

function NothingToPublish({ source: { kind, counts, undoneAt } }: { source: ReadImport }): ReactElement {
  const { t } = useTranslation('imports');
  if (counts.held > 0) {
    return (
      <Banner icon={IconHandStop} tone="warning" title={t('standing.onlyHeld', { count: counts.held })}>
        {t('standing.onlyHeldDetail')}
      </Banner>
    );
  }
  if (undoneAt) {
    return (
      <Banner icon={IconArrowBackUp} tone="neutral" title={t('standing.undone', { at: toMinute(undoneAt) })}>
        {t(`${kind}.undoneDetail`)}
      </Banner>
    );
  }
  if (counts.unchanged > 0) {
    return (
      <Banner icon={IconEqual} tone="neutral" title={t('standing.unchanged')}>
        {t('standing.unchangedDetail', { count: counts.unchanged })}
      </Banner>
    );
  }
  return (
    <Banner icon={IconTrash} tone="neutral" title={t('standing.dismissed')}>
      {t('standing.dismissedDetail')}
    </Banner>
  );
}

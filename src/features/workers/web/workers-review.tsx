import { Group, Stack, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { components } from '../../../platform/web/api/schema.gen.ts';
import { Person } from '../../../platform/web/display/person.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { formatCpf } from '../../../rules/identity.ts';
import { DismissButton } from '../../imports/web/dismiss-button.tsx';
import type { Import } from '../../imports/web/import.ts';
import { RecordBadge, RecordReason } from '../../imports/web/record-state.tsx';
import { StateTabs, useShownState } from '../../imports/web/state-tabs.tsx';
import { Changes } from './changes.tsx';
import { Remedies } from './review-remedies.tsx';
import type { ReviewedWorker } from './worker.ts';
import classes from './workers.module.css';

export function WorkersReview({ source }: { source: components['schemas']['Import'] }): ReactElement {
  const { t } = useTranslation('workers');
  const list = useList('/api/v1/imports/{id}/workers', {
    path: { id: source.id },
    query: { state: useShownState(source) },
    pageSize: 25,
  });
  return (
    <Stack gap="md">
      <StateTabs source={source} />
      <ListToolbar list={list} search={t('searchHint')} />
      <ListFrame list={list} empty={{ icon: IconUsers, title: t('review.empty') }}>
        <ul className={classes.review} aria-label={t('review.label')}>
          {list.items.map((record) => (
            <ReviewedRow key={record.id} source={source} record={record} />
          ))}
        </ul>
      </ListFrame>
    </Stack>
  );
}

function ReviewedRow({ source, record }: { source: Import; record: ReviewedWorker }): ReactElement {
  const { t } = useTranslation('workers');
  const { state, outcome, changes, registration } = record;
  const isHeld = state === 'held';
  const job = [record.position, record.company.name, registration && t('review.registration', { registration })];

  return (
    <li>
      <div className={classes.who}>
        <Person name={record.name} detail={`${formatCpf(record.cpf)} · ${record.where}`} />
      </div>
      <Stack gap={8} miw={0}>
        <Group gap={8} style={{ rowGap: 4 }}>
          {state !== 'ready' && <RecordBadge state={state} />}
          {outcome && (state === 'ready' || state === 'published') && (
            <StatusBadge tone={outcome === 'update' ? 'info' : 'accent'}>{t(`review.outcome.${outcome}`)}</StatusBadge>
          )}
          <Text fz={13} c="dimmed">
            {job.filter(Boolean).join(' · ')}
          </Text>
        </Group>
        {isHeld && <RecordReason record={record} />}
        {isHeld && source.can.review && (
          <Group gap="xs" className={classes.remedies}>
            <Remedies source={source} record={record} />
          </Group>
        )}
        {!isHeld && outcome && <PlannedChanges changes={changes} fresh={outcome !== 'update'} />}
        {record.remarks.map((remark) => (
          <Notice key={remark} tone="neutral">
            {remark}
          </Notice>
        ))}
      </Stack>
      <div className={classes.dismiss}>
        <DismissButton source={source} records={[record]} size="xs" variant="subtle" color="gray" />
      </div>
    </li>
  );
}

/** What a new record brings is folded away, unless it replaces something that is already known. */
function PlannedChanges({ changes, fresh }: Pick<ReviewedWorker, 'changes'> & { fresh: boolean }): ReactElement {
  const { t } = useTranslation('workers');
  const shown = changes.filter(({ before }) => !fresh || before !== null);
  const folded = changes.filter((change) => !shown.includes(change));
  return (
    <>
      {shown.length > 0 && <Changes changes={shown} />}
      {folded.length > 0 && (
        <details className={classes.folded}>
          <summary>{t('review.details', { count: folded.length })}</summary>
          <Changes changes={folded} fresh />
        </details>
      )}
    </>
  );
}

import { Button, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../../platform/web/navigation/link.tsx';
import { useArea } from '../../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../../platform/web/page/section.tsx';
import { usePermission } from '../../../../platform/web/session/use-me.ts';
import { dayOf, formatDay } from '../../../../rules/calendar.ts';
import { TimesheetChanges } from '../../../timesheets/web/timesheet-changes.tsx';
import { closingLinks } from '../../links.ts';
import type { Standing } from '../shapes.ts';
import { Blockers } from './blockers.tsx';
import { leftUnsettled, useEventTitle } from './event-title.ts';
import { SendButton } from './send-button.tsx';
import { StaffActs } from './staff-acts.tsx';

const acts = ['send', 'approve', 'return', 'close', 'closeUnconfirmed', 'closeUnsettled', 'reopen'] as const;

/** Where it stands, in a heading and a sentence. */
function useSituation({ timesheet, approval, history, periodEnded, deadline }: Standing): [string, string] {
  const { t } = useTranslation('time-closing');
  const reader = useArea() === 'trabalhador' ? 'worker' : 'staff';
  const { stage, lastDay, timeZone } = timesheet;
  const waitingFor = approval?.waitingFor;
  const isLate = dayOf(new Date(), timeZone) > deadline;
  const due = t(isLate ? 'step.late' : 'step.deadline', { day: formatDay(deadline) });

  if (stage === 'open' && !periodEnded) return [t('step.running'), t('step.runningNext', { day: formatDay(lastDay) })];
  if (stage === 'open') return [t(`step.${reader}.toSend`), due];
  if (stage === 'review') return [t(`step.${reader}.returned`), due];
  if (stage === 'approved') return [t('step.approved'), t('step.approvedNext')];
  if (stage === 'closed') {
    const closing = history.at(-1);
    if (closing?.act === 'closed-unconfirmed') return [t('step.closed'), t('step.unconfirmed')];
    return [t('step.closed'), t(closing && leftUnsettled(closing) ? 'step.unsettled' : 'step.closedNext')];
  }
  if (approval?.state === 'pending') return [t('step.withHr'), t(`step.${reader}.sentNext`)];
  const yours = waitingFor?.youFor ? t('step.yoursFor', { name: waitingFor.youFor }) : t('step.yours');
  return [
    waitingFor?.you ? yours : t('step.withOther', { name: waitingFor?.name ?? '' }),
    t(`step.${reader}.sentNext`),
  ];
}

function ChangedAfterApproval({ timesheet: { id, stage } }: Pick<Standing, 'timesheet'>): ReactElement {
  const { t } = useTranslation('time-closing');
  const dialog = useDialog();
  const compares = usePermission('timesheets.follow');
  return (
    <>
      <Notice tone="warning" title={t('changed.title')}>
        {t(stage === 'closed' ? 'changed.closed' : 'changed.approved')}
        {compares && (
          <Button display="block" mt="xs" size="xs" variant="default" onClick={() => dialog.open()}>
            {t('changed.compare')}
          </Button>
        )}
      </Notice>
      <Dialog dialog={dialog} title={t('changed.comparison')} size="lg">
        <TimesheetChanges timesheetId={id} />
      </Dialog>
    </>
  );
}

function MirrorButton({ standing: { timesheet, mirrors } }: { standing: Standing }): ReactElement | null {
  const { t } = useTranslation('time-closing');
  const area = useArea();
  const mirror = mirrors.find(({ current }) => current);
  if (!mirror || timesheet.stage !== 'closed') return null;
  const isWorker = area === 'trabalhador';
  const toConfirm = isWorker && (mirror.state === 'unread' || mirror.state === 'read');
  return (
    <Button
      component={Link}
      to={closingLinks.mirror(area, mirror.id)}
      variant={toConfirm ? 'filled' : 'default'}
      size={isWorker ? 'md' : 'sm'}
      w={isWorker ? { base: '100%', sm: 'auto' } : undefined}
    >
      {t(toConfirm ? 'step.confirmMirror' : 'step.openMirror')}
    </Button>
  );
}

/** Whose turn it is, what stands in the way, and what the reader may do about it. */
export function NextStep({ standing }: { standing: Standing }): ReactElement {
  const { t } = useTranslation('time-closing');
  const [title, description] = useSituation(standing);
  const titleOf = useEventTitle();
  const isStaff = useArea() !== 'trabalhador';
  const { timesheet, approval, history, can, own, digest, mirrors } = standing;
  const last = history.findLast(({ act }) => act !== 'reassigned');
  const sending = history.findLast(({ act }) => act === 'sent');
  const hasActs = acts.some((act) => can[act]);
  const hasMirror = timesheet.stage === 'closed' && mirrors.length > 0;

  return (
    <Section title={title} description={description}>
      {last?.reason && (
        <Notice tone="warning" title={titleOf(last)}>
          <span style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{last.reason}</span>
        </Notice>
      )}
      {timesheet.stage === 'sent' && sending?.digest !== digest && (
        <Notice tone="info">{t('changed.sinceSent')}</Notice>
      )}
      {timesheet.changedAt && <ChangedAfterApproval timesheet={timesheet} />}
      <Blockers standing={standing} />
      {approval?.waitingFor?.vacant && <Notice tone="warning">{t('step.vacant')}</Notice>}
      {own && isStaff && <Text size="sm">{t('step.own')}</Text>}
      {(hasActs || hasMirror) && (
        <Group gap="xs" className="no-print">
          <SendButton standing={standing} />
          <MirrorButton standing={standing} />
          <StaffActs standing={standing} />
        </Group>
      )}
    </Section>
  );
}

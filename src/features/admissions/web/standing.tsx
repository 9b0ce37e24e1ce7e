import { Button, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { kitLinks } from '../../kits/links.ts';
import { kitPermissions } from '../../kits/schemas.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { workersPath } from '../../workers/web/worker.ts';
import { type Admission, dayOfMoment, firstNameOf } from './admission.ts';
import { WhatsAppButton } from './issued-link.tsx';

/** Whose turn it is, and what comes next. */
export function Standing({ admission }: { admission: Admission }): ReactElement {
  const { t } = useTranslation('admissions');
  const { state, linkExpired, eraseAt, erasedAt, closedAt, workerId, kitIssueId, can } = admission;
  const [seesWorker, seesKits] = [usePermission(workerPermissions.view.id), usePermission(kitPermissions.view.id)];
  const facts = {
    name: admission.closedByName,
    day: dayOfMoment(closedAt ?? admission.linkExpiresAt),
    reason: admission.cancellationReason,
  };
  const approved = state === 'approved';
  const erases = eraseAt && !approved && (linkExpired || state === 'cancelled');
  const nudge = !linkExpired && can.sendLink && (approved || state === 'returned');

  return (
    <>
      {admission.own && !closedAt && <Notice tone="warning">{t('standing.own')}</Notice>}
      <Notice tone={linkExpired ? 'warning' : approved ? 'success' : 'neutral'}>
        {t(`standing.${linkExpired && !approved ? 'linkExpired' : state}`, facts)}
        {linkExpired && approved && ` ${t('standing.linkExpired')}`}
        {erases && ` ${t('standing.erases', { day: dayOfMoment(eraseAt) })}`}
        {erasedAt && !approved && ` ${t('standing.erased', { day: dayOfMoment(erasedAt) })}`}
      </Notice>
      {(workerId || nudge) && (
        <Group gap="xs">
          {workerId && seesWorker && (
            <Button component={Link} to={`${workersPath}/${workerId}`} variant="default">
              {t('standing.openWorker')}
            </Button>
          )}
          {kitIssueId && seesKits && (
            <Button component={Link} to={kitLinks.issue('rh', kitIssueId)} variant="default">
              {t('standing.openKit')}
            </Button>
          )}
          {nudge && (
            <WhatsAppButton
              hire={admission}
              text={t(approved ? 'link.approvedMessage' : 'link.returnedMessage', { name: firstNameOf(admission) })}
            />
          )}
        </Group>
      )}
    </>
  );
}

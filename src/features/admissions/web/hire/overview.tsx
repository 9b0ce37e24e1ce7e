import { Button, Text } from '@mantine/core';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../../platform/web/api/client.ts';
import { confirm } from '../../../../platform/web/dialogs/confirm.ts';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { formatDay } from '../../../../rules/calendar.ts';
import { formatCpf } from '../../../../rules/identity.ts';
import { AttachmentList } from '../../../attachments/web/attachment-list.tsx';
import { dayOfMoment, type OwnAdmission, type OwnItem, ownFilesPath } from '../admission.ts';
import { StepAnswers } from '../answers.tsx';
import { ItemBadge } from '../badges.tsx';

interface OverviewProps {
  admission: OwnAdmission;
  onOpen: (item: OwnItem) => void;
}

/** Where every sitting starts, and the review before submitting. What HR returned comes first. */
export function Overview({ admission, onOpen }: OverviewProps): ReactElement {
  const { t } = useTranslation('admissions');
  const { companyName, position, admissionDate, state, items, can } = admission;
  const theirs = items.filter((item) => item.can.change);
  const next = theirs.find((item) => item.state === 'returned' || (item.state === 'empty' && item.required));
  const turn = state === 'review' ? 'waiting' : can.submit ? 'ready' : state === 'returned' ? 'returned' : 'filling';
  // Submitting from the foot of the page must not leave its outcome out of sight.
  useEffect(() => void (state && window.scrollTo(0, 0)), [state]);

  const submit = (): Promise<boolean> =>
    confirm({
      title: t('hire.submit'),
      message: t('hire.submitHint'),
      confirmLabel: t('hire.submit'),
      action: () => client.POST('/api/v1/guest/admission/submission'),
    });

  return (
    <Page
      title={t('hire.overview')}
      description={`${t('hire.job', { companyName, position, day: formatDay(admissionDate) })} CPF ${formatCpf(admission.cpf)}.`}
      width="narrow"
    >
      <Notice tone={turn === 'waiting' ? 'success' : turn === 'returned' ? 'warning' : 'accent'}>
        {t(`hire.turn.${turn}`, { until: dayOfMoment(admission.linkExpiresAt) })}
      </Notice>
      {next && !can.submit && (
        <Button size="md" onClick={() => onOpen(next)}>
          {t(turn === 'returned' ? 'hire.correct' : 'hire.goOn')}
        </Button>
      )}
      {[...theirs, ...items.filter((item) => !item.can.change)].map((item) => (
        <ItemSummary key={item.id} item={item} onOpen={() => onOpen(item)} />
      ))}
      {can.submit && (
        <Button size="md" onClick={submit}>
          {t('hire.submit')}
        </Button>
      )}
    </Page>
  );
}

function ItemSummary({ item, onOpen }: { item: OwnItem; onOpen: () => void }): ReactElement {
  const { t } = useTranslation('admissions');
  const { name, step, state, answers, withheld } = item;
  const action = t(state === 'empty' ? 'hire.fill' : state === 'returned' ? 'hire.correct' : 'hire.change');
  return (
    <Section title={name} actions={<ItemBadge {...item} />}>
      {state === 'returned' && (
        <Notice tone="warning" title={t('hire.hrAsks')}>
          {item.returnReason}
        </Notice>
      )}
      {state !== 'empty' && withheld && (
        <Text size="sm" c="dimmed">
          {t('hire.withheld')}
        </Text>
      )}
      {state !== 'empty' && step && answers && <StepAnswers step={step} answers={answers} />}
      {!withheld && <AttachmentList attachments={item.files} path={ownFilesPath(item)} thumbnails={false} />}
      {item.can.change && (
        <Button variant="default" size="md" aria-label={`${action}: ${name}`} onClick={onOpen}>
          {action}
        </Button>
      )}
    </Section>
  );
}

import { Button, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { AttachmentList } from '../../attachments/web/attachment-list.tsx';
import { type Admission, type AdmissionItem, pathOf } from './admission.ts';
import { StepAnswers } from './answers.tsx';
import { ItemBadge } from './badges.tsx';
import { ReasonForm } from './reason-form.tsx';

interface ItemProps {
  admission: Admission;
  item: AdmissionItem;
}

export function ItemCard({ admission, item }: ItemProps): ReactElement {
  const { t } = useTranslation('admissions');
  const { step, answers, files, state, returnReason } = item;
  return (
    <Section title={item.name} actions={<ItemBadge {...item} />}>
      {returnReason && (
        <Notice
          tone={state === 'returned' ? 'warning' : 'neutral'}
          title={t('review.returnedBy', { name: item.reviewedByName })}
        >
          {returnReason}
        </Notice>
      )}
      {item.withheld && state !== 'empty' && (
        <Text size="sm" c="dimmed">
          {t('review.withheld')}
        </Text>
      )}
      {step && answers && <StepAnswers step={step} answers={answers} />}
      <AttachmentList
        attachments={files}
        path={`/api/v1/admissions/${admission.id}/files`}
        thumbnails={!item.sensitive}
        large
      />
      {(item.can.accept || item.can.return) && <Verdict admission={admission} item={item} />}
    </Section>
  );
}

function Verdict({ admission, item: { id, name, state, can } }: ItemProps): ReactElement {
  const { t } = useTranslation('admissions');
  const [params, { version }] = [pathOf(admission), admission];
  const returning = useDialog();
  const acceptance = api.useMutation('post', '/api/v1/admissions/{id}/acceptances');
  const giveBack = (reason: string): Promise<unknown> =>
    client.POST('/api/v1/admissions/{id}/returns', { params, body: { version, itemId: id, reason } });
  const returnLabel = t(state === 'empty' ? 'review.ask' : 'review.return');
  const acceptLabel = t(state === 'returned' ? 'review.acceptAnyway' : 'review.accept');

  return (
    <Group gap="xs" justify="flex-end">
      {can.return && (
        <Button variant="subtle" color="gray" aria-label={`${returnLabel}: ${name}`} onClick={() => returning.open()}>
          {returnLabel}
        </Button>
      )}
      {can.accept && (
        <Button
          variant="default"
          aria-label={`${acceptLabel}: ${name}`}
          loading={acceptance.isPending}
          onClick={() => acceptance.mutate({ params, body: { version, itemIds: [id] } })}
        >
          {acceptLabel}
        </Button>
      )}
      <Dialog dialog={returning} title={`${returnLabel}: ${name}`} description={t('review.returnHint')}>
        <ReasonForm submitLabel={returnLabel} send={giveBack} onDone={returning.close} />
      </Dialog>
    </Group>
  );
}

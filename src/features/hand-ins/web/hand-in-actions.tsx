import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import type { HandInView } from '../schemas.ts';
import { ApprovalForm, ReasonForm } from './decision-forms.tsx';

type Act = 'approve' | 'return' | 'cancel';

interface HandInActionsProps {
  items: HandInView[];
  onDecided: () => void;
}

/** Each button acts on those of the items that allow it, as they were when it was pressed. */
export function HandInActions({ items, onDecided }: HandInActionsProps): ReactElement {
  const { t } = useTranslation('hand-ins');
  const dialog = useDialog<{ act: Act; chosen: HandInView[] }>();
  const reminding = api.useMutation('post', '/api/v1/hand-in-reminders', {
    onSuccess: ({ reminded }) => showSuccess(t('remind.done', { count: reminded })),
  });
  const allowing = (act: keyof HandInView['can']): HandInView[] => items.filter(({ can }) => can[act]);
  const { act = 'approve', chosen = [] } = dialog.subject ?? {};
  const formProps = {
    items: chosen,
    onCancel: dialog.close,
    onDone(): void {
      dialog.close();
      onDecided();
    },
  };

  const opener = (wanted: Act, those: HandInView[]): ReactElement | false =>
    those.length > 0 && (
      <Button
        variant={wanted === 'approve' ? 'filled' : 'default'}
        onClick={() => dialog.open({ act: wanted, chosen: those })}
      >
        {t(`${wanted}.action`)}
      </Button>
    );

  return (
    <>
      {opener('cancel', allowing('cancel'))}
      {allowing('remind').length > 0 && (
        <Button
          variant="default"
          loading={reminding.isPending}
          onClick={() => reminding.mutate({ body: { ids: allowing('remind').map(({ id }) => id) } })}
        >
          {t('remind.action')}
        </Button>
      )}
      {opener('return', allowing('decide'))}
      {opener('approve', allowing('decide'))}
      <Dialog dialog={dialog} title={t(`${act}.title`, { count: chosen.length })}>
        {act === 'approve' ? <ApprovalForm {...formProps} /> : <ReasonForm act={act} {...formProps} />}
      </Dialog>
    </>
  );
}

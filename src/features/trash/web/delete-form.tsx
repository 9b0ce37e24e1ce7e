import { Button, Group, Text, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { queryClient } from '../../../platform/web/api/query-client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { Loading } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { type Preview, reasonInput, reasonLength } from '../schemas.ts';
import { ContentsList } from './contents.tsx';
import type { Deletable } from './deletion.ts';
import classes from './trash.module.css';

export interface DeletionProps {
  what: Deletable;
  /** Where to go afterwards, from a screen that shows the deleted record. */
  leaveTo?: string | undefined;
  onDeleted?: () => void;
}

interface OpenProps extends DeletionProps {
  ids: string[];
  dialog: { opened: boolean; close: () => void };
}

export default function OpenDeleteDialog(props: OpenProps): ReactElement {
  const { t } = useTranslation('trash');
  const { dialog, what, ids } = props;
  const kind = what === 'worker-documents' ? 'documents' : what;
  return (
    <Dialog dialog={dialog} title={t(`delete.title.${kind === 'documents' && ids.length === 1 ? 'document' : kind}`)}>
      <Previewed {...props} />
    </Dialog>
  );
}

function Previewed(props: OpenProps): ReactElement {
  const { t } = useTranslation();
  const { what, ids, dialog } = props;
  // Not a query: the call is a POST, and each POST has every query read again.
  const preview = useMutation({
    mutationFn: (chosen: string[]) =>
      bodyOf(client.POST(`/api/v1/deletions/${what}/preview`, { body: { ids: chosen } })),
  });
  const { mutate } = preview;
  useEffect(() => mutate(ids), [mutate, ids]);

  if (preview.data) return <ReasonForm {...props} preview={preview.data} />;
  if (!preview.error) return <Loading />;
  return (
    <>
      <ProblemNotice error={preview.error} />
      <Group justify="flex-end">
        <Button variant="default" onClick={dialog.close}>
          {t('action.close')}
        </Button>
      </Group>
    </>
  );
}

function ReasonForm({
  what,
  ids,
  dialog,
  leaveTo,
  onDeleted,
  preview,
}: OpenProps & { preview: Preview }): ReactElement {
  const { t } = useTranslation(['trash', 'common']);
  const go = useGo();
  const day = formatDay(dayOf(new Date(preview.recoverableUntil)));
  const form = useZodForm({
    schema: reasonInput,
    initialValues: { reason: '' },
    onSubmit: async ({ reason }) => {
      await client.POST(`/api/v1/deletions/${what}`, { body: { ids, reason } });
      if (leaveTo) {
        // The screen has begun to read again a record that is gone.
        await queryClient.cancelQueries();
        go(leaveTo, { replace: true });
      }
      showSuccess(t('delete.done', { day }));
      dialog.close();
      onDeleted?.();
    },
  });
  const typed = form.values.reason.trim().length;
  const lacking = reasonLength.min - typed;

  return (
    <Form form={form}>
      <div className={classes.words}>
        <Text fw={600}>{preview.title}</Text>
        {preview.detail && (
          <Text size="sm" c="dimmed">
            {preview.detail}
          </Text>
        )}
      </div>
      <div>
        <Text size="sm" fw={580} mb={6}>
          {t('delete.going')}
        </Text>
        <ContentsList contents={preview.contents} />
      </div>
      {preview.notes.length > 0 && <Notice tone="warning">{preview.notes.join(' ')}</Notice>}
      <Text size="sm">
        {t('delete.window', { day })} {t(preview.retained ? 'delete.thenSealed' : 'delete.thenPurged')}
      </Text>
      <Textarea
        label={t('reason')}
        description={
          typed > 0 && lacking > 0
            ? t('delete.lacking', { count: lacking })
            : t('delete.length', { ...reasonLength, typed })
        }
        inputWrapperOrder={['label', 'input', 'description', 'error']}
        required
        rows={3}
        maxLength={reasonLength.max}
        {...form.getInputProps('reason')}
      />
      <FormActions form={form} danger submitLabel={t('common:action.delete')} onCancel={dialog.close} />
    </Form>
  );
}

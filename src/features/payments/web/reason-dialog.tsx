import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import type { DialogControl } from '../../../platform/web/dialogs/use-dialog.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { reasonInput } from '../schemas.ts';

export interface ReasonedAct {
  title: string;
  /** What will happen. */
  effect: string;
  danger?: boolean;
  run: (body: { reason: string }) => Promise<unknown>;
}

export function ReasonDialog({ dialog }: { dialog: DialogControl<ReasonedAct> }): ReactElement {
  const act = dialog.subject;
  return (
    <Dialog dialog={dialog} title={act?.title ?? ''} description={act?.effect}>
      {act && <ReasonForm act={act} onDone={dialog.close} />}
    </Dialog>
  );
}

export function ReasonForm({ act, onDone }: { act: ReasonedAct; onDone: () => void }): ReactElement {
  const { t } = useTranslation('payments');
  const form = useZodForm({
    schema: reasonInput,
    initialValues: { reason: '' },
    async onSubmit(body) {
      await act.run(body);
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Textarea label={t('field.reason')} required rows={3} data-autofocus {...form.getInputProps('reason')} />
      <FormActions form={form} submitLabel={act.title} danger={act.danger} onCancel={onDone} />
    </Form>
  );
}

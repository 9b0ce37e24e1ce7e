import { Button, Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../../platform/web/api/client.ts';
import { confirm } from '../../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { formatMoney } from '../../../../rules/money.ts';
import { type LoanView, noteInput } from '../../schemas.ts';

const paths = { askPapers: '/api/v1/loans/{id}/paper-requests', deny: '/api/v1/loans/{id}/denial' } as const;
type NotedAct = keyof typeof paths;

function NoteForm({ id, act, onDone }: { id: string; act: NotedAct; onDone: () => void }): ReactElement {
  const { t } = useTranslation('loans');
  const form = useZodForm({
    schema: noteInput,
    secret: true,
    initialValues: { note: '' },
    async onSubmit(body) {
      await client.POST(paths[act], { params: { path: { id } }, body });
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Textarea
        label={t(`decide.${act}Note`)}
        description={t('decide.memberReads')}
        required
        rows={3}
        data-autofocus
        {...form.getInputProps('note')}
      />
      <FormActions form={form} submitLabel={t(`decide.${act}`)} danger={act === 'deny'} onCancel={onDone} />
    </Form>
  );
}

export function Decisions({ loan }: { loan: LoanView }): ReactElement {
  const { t } = useTranslation('loans');
  const noting = useDialog<NotedAct>();
  const takeUp = api.useMutation('post', '/api/v1/loans/{id}/analysis');
  const { id, can, memberName: name } = loan;
  const params = { path: { id } };

  function approve(): void {
    void confirm({
      title: t('decide.approve'),
      message: t('decide.approveEffect', { name, amount: formatMoney(loan.received) }),
      confirmLabel: t('decide.approve'),
      action: () => client.POST('/api/v1/loans/{id}/approval', { params }),
    });
  }

  return (
    <>
      {can.takeUp && (
        <Button variant="default" loading={takeUp.isPending} onClick={() => takeUp.mutate({ params })}>
          {t('decide.takeUp')}
        </Button>
      )}
      {(['askPapers', 'deny'] as const).map(
        (act) =>
          can[act] && (
            <Button key={act} variant="default" onClick={() => noting.open(act)}>
              {t(`decide.${act}`)}
            </Button>
          ),
      )}
      {can.approve && <Button onClick={approve}>{t('decide.approve')}</Button>}
      <Dialog dialog={noting} title={t(`decide.${noting.subject ?? 'deny'}`)}>
        {noting.subject && <NoteForm id={id} act={noting.subject} onDone={noting.close} />}
      </Dialog>
    </>
  );
}

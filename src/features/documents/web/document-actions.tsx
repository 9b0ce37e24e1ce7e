import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { DeleteButton } from '../../trash/web/delete-dialog.tsx';
import { documentPath, documentsPath } from '../paths.ts';
import { expiryInput } from '../schemas.ts';
import type { DocumentDetail } from './document.ts';
import { useVisibility } from './use-visibility.ts';

export function DocumentActions({ document }: { document: DocumentDetail }): ReactElement {
  const { t } = useTranslation('documents');
  const { id, can, expiry } = document;
  const area = useArea();
  const form = documentPath(area, 'novo');
  const changeVisibility = useVisibility();
  const dating = useDialog();
  const renewable = usePermission('worker-documents.send') && (expiry === 'expiring' || expiry === 'expired');
  return (
    <>
      {(can.hide || can.show) && (
        <Button variant="default" onClick={() => changeVisibility([id], can.show)}>
          {t(can.show ? 'show.action' : 'hide.action')}
        </Button>
      )}
      {can.changeExpiry && (
        <Button variant="default" onClick={() => dating.open()}>
          {t('detail.changeExpiry')}
        </Button>
      )}
      {can.supersede && (
        <Button variant="default" component={Link} to={withSearch(form, { substitui: id })}>
          {t('supersede.action')}
        </Button>
      )}
      {can.delete && <DeleteButton what="worker-documents" ids={[id]} leaveTo={documentsPath(area)} />}
      {renewable && (
        <Button component={Link} to={withSearch(form, { renova: id })}>
          {t('detail.renew')}
        </Button>
      )}
      <Dialog dialog={dating} title={t('detail.changeExpiry')} size="sm">
        <ExpiryForm document={document} onDone={dating.close} />
      </Dialog>
    </>
  );
}

function ExpiryForm({ document, onDone }: { document: DocumentDetail; onDone: () => void }): ReactElement {
  const { t } = useTranslation('documents');
  const form = useZodForm({
    schema: expiryInput,
    initialValues: { expiresOn: document.expiresOn ?? '' },
    onSubmit: async (body) => {
      await client.PUT('/api/v1/worker-documents/{id}/expiry', { params: { path: { id: document.id } }, body });
      showSuccess(t('detail.expiryChanged'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <DayInput
        label={t('field.expiresOn')}
        description={t('detail.expiryHint')}
        data-autofocus
        {...form.getInputProps('expiresOn')}
      />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

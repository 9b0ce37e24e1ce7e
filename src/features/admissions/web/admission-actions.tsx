import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { documentPermissions } from '../../documents/schemas.ts';
import { type AdmissionInput, admissionDays, contactsDiffer } from '../schemas.ts';
import { type Admission, type IssuedLink, pathOf } from './admission.ts';
import { AdmissionForm } from './admission-form.tsx';
import { ApprovalForm } from './approval-form.tsx';
import { LinkToHandOver } from './issued-link.tsx';
import { ReasonForm } from './reason-form.tsx';

export function AdmissionActions({ admission }: { admission: Admission }): ReactElement {
  const { t } = useTranslation('admissions');
  const { can, items, version } = admission;
  const params = pathOf(admission);
  const [editing, cancelling, approving, handing] = [useDialog(), useDialog(), useDialog(), useDialog<IssuedLink>()];
  const seesTypes = usePermission(documentPermissions.view.id);
  const unreviewed = can.approve ? items.filter((item) => item.can.accept) : [];
  const papers = items.flatMap(({ typeId, required }) => (typeId ? [{ typeId, required }] : []));

  const newLink = (): Promise<IssuedLink> => bodyOf(client.POST('/api/v1/admissions/{id}/links', { params }));

  async function save(body: AdmissionInput): Promise<void> {
    await client.PUT('/api/v1/admissions/{id}', { params, body });
    showSuccess(t('form.saved'));
    editing.close();
    if (contactsDiffer(admission, body)) handing.open(await newLink());
  }

  async function sendLink(): Promise<void> {
    let issued: IssuedLink | undefined;
    const action = async (): Promise<void> => {
      issued = await newLink();
    };
    await confirm({ title: t('link.again'), message: t('link.againHint'), confirmLabel: t('link.again'), action });
    if (issued) handing.open(issued);
  }

  function acceptTheRest(): Promise<boolean> {
    const body = { version, itemIds: unreviewed.map(({ id }) => id) };
    return confirm({
      title: t('review.acceptRest'),
      message: t('review.acceptRestHint', { names: unreviewed.map(({ name }) => name).join('; ') }),
      confirmLabel: t('review.acceptCount', { count: unreviewed.length }),
      action: () => client.POST('/api/v1/admissions/{id}/acceptances', { params, body }),
    });
  }

  return (
    <>
      {can.cancel && (
        <Button variant="default" onClick={() => cancelling.open()}>
          {t('cancel.action')}
        </Button>
      )}
      {can.edit && (
        <Button variant="default" onClick={() => editing.open()}>
          {t('form.edit')}
        </Button>
      )}
      {can.sendLink && (
        <Button variant={admission.linkExpired ? 'filled' : 'default'} onClick={sendLink}>
          {t('link.again')}
        </Button>
      )}
      {unreviewed.length > 0 && <Button onClick={acceptTheRest}>{t('review.acceptRest')}</Button>}
      {can.approve && unreviewed.length === 0 && (
        <Button onClick={() => approving.open()}>{t('approval.submit')}</Button>
      )}
      <Dialog dialog={editing} title={t('form.edit')} size="xl">
        <AdmissionForm
          start={admission}
          papers={can.changePapers && seesTypes ? papers : undefined}
          onSubmit={save}
          onCancel={editing.close}
        />
      </Dialog>
      <Dialog
        dialog={cancelling}
        title={t('cancel.action')}
        description={t('cancel.hint', { days: admissionDays.kept })}
      >
        <ReasonForm
          danger
          submitLabel={t('cancel.action')}
          send={(reason) => client.POST('/api/v1/admissions/{id}/cancellation', { params, body: { reason } })}
          onDone={cancelling.close}
        />
      </Dialog>
      <Dialog dialog={approving} title={t('approval.title', { name: admission.name })} size="lg">
        <ApprovalForm admission={admission} onDone={approving.close} />
      </Dialog>
      <Dialog dialog={handing} title={t('link.title', { name: admission.name })} size="lg">
        {handing.subject && <LinkToHandOver issued={handing.subject} hire={admission} />}
      </Dialog>
    </>
  );
}

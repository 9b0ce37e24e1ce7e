import { Checkbox, List } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm, type ZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { Changes } from '../../workers/web/changes.tsx';
import { type ApprovalInput, approvalInput } from '../schemas.ts';
import { type Admission, type Preview, pathOf } from './admission.ts';

type Values = Omit<ApprovalInput, 'version'>;
type Choices = ZodForm<Values>;

export function ApprovalForm({ admission, onDone }: { admission: Admission; onDone: () => void }): ReactElement {
  const { t } = useTranslation('admissions');
  const expiring = admission.items.filter(({ expires, state }) => expires && state !== 'empty');
  const expiryDays = Object.fromEntries(expiring.map(({ id }) => [id, '']));
  const undecided: Values = { updateRecord: false, samePerson: false, acceptStopped: false, expiryDays };
  const form: Choices = useZodForm({
    schema: approvalInput,
    initialValues: undecided,
    prepare: (values) => ({ ...values, version: admission.version }),
    async onSubmit(body) {
      await client.POST('/api/v1/admissions/{id}/approval', { params: pathOf(admission), body });
      showSuccess(t('approval.done'));
      onDone();
    },
  });
  const preview = api.useQuery(
    'get',
    '/api/v1/admissions/{id}/approval-preview',
    { params: { ...pathOf(admission), query: { updateRecord: String(form.values.updateRecord) } } },
    { placeholderData: keepPreviousData },
  );

  return (
    <Loaded query={preview}>
      {({ obstacle, known, login, papers, kit }) => (
        <Form form={form}>
          {known && <KnownPerson known={known} form={form} />}
          {obstacle && (
            <Notice tone="danger" title={t('approval.obstacle')}>
              {obstacle}
            </Notice>
          )}
          {login && (
            <>
              <List size="sm" spacing={4}>
                <List.Item>
                  {t(known ? 'approval.contract' : 'approval.worker', { companyName: admission.companyName })}
                </List.Item>
                <List.Item>{t('approval.papers', { count: papers })}</List.Item>
                <List.Item>{t(`approval.login.${login}`)}</List.Item>
                <List.Item>{kit ? t('approval.kit', { name: admission.kitName }) : t('approval.noKit')}</List.Item>
              </List>
              {expiring.map(({ id, name }) => (
                <DayInput
                  key={id}
                  label={t('approval.expiresOn', { name })}
                  required
                  {...form.getInputProps(`expiryDays.${id}`)}
                />
              ))}
              {kit && kit.stopped.length > 0 && <StoppedDocuments stopped={kit.stopped} form={form} />}
              <FormActions form={form} submitLabel={t('approval.submit')} onCancel={onDone} />
            </>
          )}
        </Form>
      )}
    </Loaded>
  );
}

function KnownPerson({ known, form }: { known: NonNullable<Preview['known']>; form: Choices }): ReactElement {
  const { t } = useTranslation('admissions');
  const differs = known.changes.length > 0;
  return (
    <>
      <Notice
        tone={known.nameDiffers || known.hasOpenContract ? 'warning' : 'info'}
        title={t('approval.known', { name: known.name })}
      >
        {t(differs ? 'approval.differences' : 'approval.noDifferences')}
        {known.hasOpenContract && ` ${t('approval.openContract')}`}
      </Notice>
      {differs && <Changes changes={known.changes} />}
      {differs && known.can.updateRecord && (
        <Checkbox label={t('approval.updateRecord')} {...form.getInputProps('updateRecord', { type: 'checkbox' })} />
      )}
      {known.nameDiffers && (
        <Checkbox label={t('approval.samePerson')} {...form.getInputProps('samePerson', { type: 'checkbox' })} />
      )}
    </>
  );
}

type Stopped = NonNullable<Preview['kit']>['stopped'];

function StoppedDocuments({ stopped, form }: { stopped: Stopped; form: Choices }): ReactElement {
  const { t } = useTranslation('admissions');
  return (
    <>
      <Notice tone="warning" title={t('approval.stopped')}>
        {stopped.map(({ title, reason, fields }) => (
          <div key={title}>
            {fields.length > 0 ? t('approval.missing', { title, fields: fields.join(', ') }) : `${title}. ${reason}`}
          </div>
        ))}
      </Notice>
      <Checkbox
        label={t('approval.acceptStopped')}
        description={t('approval.stoppedHint')}
        {...form.getInputProps('acceptStopped', { type: 'checkbox' })}
      />
    </>
  );
}

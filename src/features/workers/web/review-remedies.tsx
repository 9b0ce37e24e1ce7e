import { Button } from '@mantine/core';
import { IconBuildingPlus, IconUserCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { idField } from '../../../platform/shared/fields.ts';
import { api, client } from '../../../platform/web/api/client.ts';
import type { BodyOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { companyPermissions } from '../../companies/schemas.ts';
import { CompanyForm } from '../../companies/web/company-form.tsx';
import { CompanySelect } from '../../imports/web/default-fields.tsx';
import type { Import } from '../../imports/web/import.ts';
import { RecheckButton, recheck } from '../../imports/web/recheck.tsx';
import type { ReviewedWorker } from './worker.ts';

interface RemedyProps {
  source: Import;
  record: ReviewedWorker;
}

function decide({ id }: Import, body: BodyOf<'post', '/api/v1/imports/{id}/worker-decisions'>): Promise<unknown> {
  return client.POST('/api/v1/imports/{id}/worker-decisions', { params: { path: { id } }, body });
}

/** What HR can do about a held row here; the other reasons are mended in the file. */
export function Remedies({ source, record }: RemedyProps): ReactElement | null {
  const { t } = useTranslation('workers');
  switch (record.reason?.code) {
    case 'UNKNOWN_COMPANY':
      return (
        <>
          <CreateCompany source={source} record={record} />
          {record.company.taxId ? (
            <UseAnotherCompany source={source} record={record} />
          ) : (
            <RecheckButton source={source} size="xs">
              {t('review.chooseCompany')}
            </RecheckButton>
          )}
        </>
      );
    case 'NO_COMPANY':
      return (
        <RecheckButton source={source} size="xs" variant="light">
          {t('review.chooseCompany')}
        </RecheckButton>
      );
    case 'NAME_DIFFERS':
      return <ConfirmSamePerson source={source} record={record} />;
    case 'CHANGED_SINCE_REVIEW':
      return <RecheckButton source={source} size="xs" variant="light" />;
    default:
      return null;
  }
}

function CreateCompany({ source, record }: RemedyProps): ReactElement | null {
  const { t } = useTranslation('workers');
  const dialog = useDialog();
  const enabled = usePermission(companyPermissions.view.id);
  const companies = api.useQuery('get', '/api/v1/companies', { params: { query: { limit: 1 } } }, { enabled });
  if (!companies.data?.can.create) return null;
  return (
    <>
      <Button
        size="xs"
        variant="light"
        leftSection={<IconBuildingPlus size={16} aria-hidden />}
        onClick={() => dialog.open()}
      >
        {t('review.createCompany')}
      </Button>
      <Dialog dialog={dialog} title={t('review.createCompany')} description={t('review.createCompanyHint')}>
        <CompanyForm
          company={record.company}
          onSaved={() => recheck(source).then(dialog.close)}
          onCancel={dialog.close}
        />
      </Dialog>
    </>
  );
}

function UseAnotherCompany({ source, record }: RemedyProps): ReactElement {
  const { t } = useTranslation('workers');
  const dialog = useDialog();
  return (
    <>
      <Button size="xs" variant="default" onClick={() => dialog.open()}>
        {t('review.useCompany')}
      </Button>
      <Dialog
        dialog={dialog}
        title={t('review.useCompany')}
        description={t('review.useCompanyHint', { name: record.name })}
      >
        <AnotherCompanyForm source={source} record={record} onDone={dialog.close} />
      </Dialog>
    </>
  );
}

const companyChoice = z.object({ companyId: idField });

function AnotherCompanyForm({ source, record, onDone }: RemedyProps & { onDone: () => void }): ReactElement {
  const form = useZodForm({
    schema: companyChoice,
    initialValues: { companyId: null },
    onSubmit: ({ companyId }) => decide(source, { recordIds: [record.id], companyId }).then(onDone),
  });
  return (
    <Form form={form}>
      <CompanySelect required {...form.getInputProps('companyId')} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

function ConfirmSamePerson({ source, record }: RemedyProps): ReactElement {
  const { t } = useTranslation('workers');
  const ask = (): Promise<boolean> =>
    confirm({
      title: t('review.samePersonTitle', { name: record.name }),
      message: `${record.reason?.message} ${t('review.samePersonMessage')}`,
      confirmLabel: t('review.samePerson'),
      action: () => decide(source, { recordIds: [record.id], samePerson: true }),
    });
  return (
    <Button size="xs" variant="light" leftSection={<IconUserCheck size={16} aria-hidden />} onClick={ask}>
      {t('review.samePerson')}
    </Button>
  );
}

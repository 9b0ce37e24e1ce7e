import { Button, TextInput } from '@mantine/core';
import { IconStack2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { rangeInput } from '../schemas.ts';
import { programmeLinks, spanOf } from './programme.ts';

export default function RangesScreen(): ReactElement {
  const { t } = useTranslation('card-programme');
  const list = useList('/api/v1/card-programme/ranges');
  const adding = useDialog();
  const add = usePermission('card-programme.configure') && (
    <Button onClick={() => adding.open()}>{t('range.add')}</Button>
  );
  return (
    <Page title={t('range.title')} description={t('range.description')} actions={add}>
      <DataTable
        label={t('range.title')}
        list={list}
        rowLink={({ id }) => programmeLinks.range(id)}
        columns={[
          { header: t('range.name'), cell: (range) => range.name },
          { header: t('serials'), cell: spanOf, nowrap: true, phone: 'wide' },
          { header: t('range.size'), cell: (range) => range.size, align: 'right' },
          { header: t('range.inStock'), cell: (range) => range.inStock, align: 'right' },
        ]}
        empty={{ icon: IconStack2, title: t('range.empty'), description: t('range.emptyNext'), action: add }}
      />
      <Dialog dialog={adding} title={t('range.add')} description={t('range.serialHint')}>
        <RangeForm onDone={adding.close} />
      </Dialog>
    </Page>
  );
}

const serialFrom = (typed: string): number | string =>
  /^[\d ]*\d[\d ]*$/.test(typed) ? Number(typed.replaceAll(' ', '')) : typed;

function RangeForm({ onDone }: { onDone: () => void }): ReactElement {
  const { t } = useTranslation('card-programme');
  const form = useZodForm({
    schema: rangeInput,
    secret: true,
    initialValues: { name: '', firstSerial: '', lastSerial: '' },
    prepare: ({ name, firstSerial, lastSerial }) => ({
      name,
      firstSerial: serialFrom(firstSerial),
      lastSerial: serialFrom(lastSerial),
    }),
    onSubmit: async (body) => {
      await client.POST('/api/v1/card-programme/ranges', { body });
      showSuccess(t('range.added'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <TextInput label={t('range.name')} required data-autofocus {...form.getInputProps('name')} />
      <FieldRow>
        <TextInput label={t('range.firstSerial')} required inputMode="numeric" {...form.getInputProps('firstSerial')} />
        <TextInput label={t('range.lastSerial')} required inputMode="numeric" {...form.getInputProps('lastSerial')} />
      </FieldRow>
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

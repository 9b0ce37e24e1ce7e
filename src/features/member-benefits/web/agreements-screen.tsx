import { Button, Select, Switch, Text, Textarea, TextInput } from '@mantine/core';
import { IconBuildingStore } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { PhoneInput, TaxIdInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { dayOf } from '../../../rules/calendar.ts';
import { agreementCategories, agreementInput } from '../schemas.ts';
import { ForceBadge, Term } from './badges.tsx';

type Agreement = ItemOf<'/api/v1/partner-agreements'>;

export default function AgreementsScreen(): ReactElement {
  const { t } = useTranslation('member-benefits');
  const list = useList('/api/v1/partner-agreements', { filters: ['category'] });
  const editing = useDialog<Agreement | null>();
  const add = <Button onClick={() => editing.open(null)}>{t('agreement.add')}</Button>;
  return (
    <Page title={t('agreement.title')} description={t('agreement.hint')} actions={add}>
      <ListToolbar list={list} search={t('agreement.name')}>
        <SelectFilter
          list={list}
          name="category"
          label={t('agreement.category')}
          options={agreementCategories.map((value) => ({ value, label: t(`category.${value}`) }))}
        />
      </ListToolbar>
      <DataTable
        label={t('agreement.title')}
        list={list}
        onRowClick={editing.open}
        columns={[
          { header: t('agreement.name'), cell: (agreement) => agreement.name },
          { header: t('agreement.category'), cell: ({ category }) => t(`category.${category}`) },
          {
            header: t('agreement.benefit'),
            cell: ({ benefit }) => (
              <Text inherit lineClamp={2}>
                {benefit}
              </Text>
            ),
            phone: 'wide',
          },
          {
            header: t('term'),
            cell: ({ startsOn, endsOn }) => <Term startsOn={startsOn} endsOn={endsOn} />,
            nowrap: true,
            phone: 'wide',
          },
          { header: t('situation'), cell: ({ inForce }) => <ForceBadge inForce={inForce} /> },
        ]}
        empty={{
          icon: IconBuildingStore,
          title: t('agreement.empty'),
          description: t('agreement.emptyNext'),
          action: add,
        }}
      />
      <Dialog dialog={editing} title={t(editing.subject ? 'agreement.edit' : 'agreement.add')} size="lg">
        <AgreementForm known={editing.subject} onDone={editing.close} />
      </Dialog>
    </Page>
  );
}

function AgreementForm({ known, onDone }: { known: Agreement | null | undefined; onDone: () => void }): ReactElement {
  const { t } = useTranslation('member-benefits');
  const form = useZodForm({
    schema: agreementInput,
    initialValues: {
      name: known?.name ?? '',
      taxId: known?.taxId ?? '',
      category: known?.category ?? null,
      benefit: known?.benefit ?? '',
      address: known?.address ?? '',
      phone: known?.phone ?? '',
      url: known?.url ?? '',
      startsOn: known?.startsOn ?? dayOf(new Date()),
      endsOn: known?.endsOn ?? '',
      active: known?.active ?? true,
    },
    onSubmit: async (body) => {
      if (known) await client.PUT('/api/v1/partner-agreements/{id}', { params: { path: { id: known.id } }, body });
      else await client.POST('/api/v1/partner-agreements', { body });
      showSuccess(t('agreement.saved'));
      onDone();
    },
  });
  const categories = agreementCategories.map((value) => ({ value, label: t(`category.${value}`) }));
  return (
    <Form form={form}>
      <TextInput label={t('agreement.name')} required data-autofocus {...form.getInputProps('name')} />
      <FieldRow>
        <Select label={t('agreement.category')} required data={categories} {...form.getInputProps('category')} />
        <TaxIdInput label={t('agreement.taxId')} {...form.getInputProps('taxId')} />
      </FieldRow>
      <Textarea label={t('agreement.benefit')} required autosize minRows={2} {...form.getInputProps('benefit')} />
      <TextInput label={t('agreement.address')} {...form.getInputProps('address')} />
      <FieldRow>
        <PhoneInput label={t('agreement.phone')} {...form.getInputProps('phone')} />
        <TextInput label={t('agreement.site')} inputMode="url" placeholder="https://" {...form.getInputProps('url')} />
      </FieldRow>
      <FieldRow>
        <DayInput label={t('startsOn')} required {...form.getInputProps('startsOn')} />
        <DayInput label={t('endsOn')} {...form.getInputProps('endsOn')} />
      </FieldRow>
      <Switch label={t('active')} {...form.getInputProps('active', { type: 'checkbox' })} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

import { ActionIcon, Box, Button, Checkbox, Group, MultiSelect, TextInput } from '@mantine/core';
import { IconArrowUp, IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { useDocumentTypes } from '../../documents/web/document.ts';
import { CompanySelect } from '../../imports/web/default-fields.tsx';
import { noSigners, SignersInput } from '../../signatures/web/signers-input.tsx';
import { type KitCategory, kitInput, mostTemplates } from '../schemas.ts';
import { type ChosenTemplate, noTemplate, TemplateRow, useTemplateOptions } from './template-row.tsx';

interface KitFormProps {
  kit: ItemOf<'/api/v1/kits'> | undefined;
  category: KitCategory;
  onDone: () => void;
}

const isSigned = (templates: ChosenTemplate[]): boolean => templates.some(({ mode }) => mode === 'sign');

export function KitForm({ kit, category, onDone }: KitFormProps): ReactElement {
  const { t } = useTranslation('kits');
  const types = useDocumentTypes();
  const active = useTemplateOptions();
  const form = useZodForm({
    schema: kitInput,
    initialValues: {
      name: kit?.name ?? '',
      companyId: kit?.companyId ?? null,
      templates: (kit?.templates ?? [noTemplate]) as ChosenTemplate[],
      signers: kit?.signers ?? null,
      paperTypeIds: kit?.papers.map(({ typeId }) => typeId) ?? [],
    },
    prepare: (values) => ({ ...values, category, signers: isSigned(values.templates) ? values.signers : null }),
    async onSubmit(body) {
      if (kit) await client.PUT('/api/v1/kits/{id}', { params: { path: { id: kit.id } }, body });
      else await client.POST('/api/v1/kits', { body });
      showSuccess(t('kit.saved'));
      onDone();
    },
  });
  const { templates, companyId, signers, paperTypeIds } = form.values;
  const fitting = active.filter((template) => template.companyId === null || template.companyId === companyId);
  // One that has since been archived still shows by its name, until it is taken out.
  const held = (kit?.templates ?? []).map(({ templateId: id, name, mode }) => ({ id, name, mode }));
  const options = [...fitting, ...held.filter(({ id }) => !fitting.some((one) => one.id === id))];

  return (
    <Form form={form}>
      <FieldRow>
        <TextInput label={t('field.name')} required data-autofocus {...form.getInputProps('name')} />
        <CompanySelect
          label={t('field.company')}
          placeholder={t('field.everyCompany')}
          clearable
          {...form.getInputProps('companyId')}
        />
      </FieldRow>
      {templates.map((value, at) => (
        <Group key={at} gap={4} align="end" wrap="nowrap">
          <Box flex={1} miw={0}>
            <TemplateRow
              options={options}
              path={`templates.${at}`}
              value={value}
              onChange={(next) => form.replaceListItem('templates', at, next)}
            />
          </Box>
          <ActionIcon
            size={36}
            aria-label={t('kit.moveUp', { position: at + 1 })}
            disabled={at === 0}
            onClick={() => form.reorderListItem('templates', { from: at, to: at - 1 })}
          >
            <IconArrowUp size={18} aria-hidden />
          </ActionIcon>
          <ActionIcon
            size={36}
            aria-label={t('kit.removeTemplate', { position: at + 1 })}
            disabled={templates.length === 1}
            onClick={() => form.removeListItem('templates', at)}
          >
            <IconTrash size={18} aria-hidden />
          </ActionIcon>
        </Group>
      ))}
      {templates.length < mostTemplates && (
        <Button
          variant="default"
          mr="auto"
          leftSection={<IconPlus size={18} aria-hidden />}
          onClick={() => form.insertListItem('templates', noTemplate)}
        >
          {t('kit.addTemplate')}
        </Button>
      )}
      {isSigned(templates) && (
        <Checkbox
          label={t('kit.withSigners')}
          checked={signers !== null}
          onChange={(event) => form.setFieldValue('signers', event.currentTarget.checked ? noSigners : null)}
        />
      )}
      {isSigned(templates) && signers && <SignersInput {...form.getInputProps('signers')} />}
      <MultiSelect
        label={t('field.papers')}
        description={t('field.papersHint')}
        data={types
          .filter(({ id, can }) => can.use || paperTypeIds.includes(id))
          .map(({ id, name }) => ({ value: id, label: name }))}
        searchable
        {...form.getInputProps('paperTypeIds')}
      />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

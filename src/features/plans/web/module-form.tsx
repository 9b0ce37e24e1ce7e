import { Checkbox, SimpleGrid, Switch, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { accessCodeNames } from '../../../platform/shared/permission.ts';
import { client } from '../../../platform/web/api/client.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { moduleAccessCodes, moduleInput } from '../schemas.ts';
import type { Module } from './catalogue.ts';

export function ModuleForm({ module, onDone }: { module: Module | undefined; onDone: () => void }): ReactElement {
  const { t } = useTranslation('plans');
  const language = useLanguage();
  const form = useZodForm({
    schema: moduleInput,
    initialValues: {
      name: module?.name ?? '',
      description: module?.description ?? '',
      accessCodes: module?.accessCodes ?? [],
      offered: module?.offered ?? true,
    },
    async onSubmit(body) {
      if (module) await client.PUT('/api/v1/modules/{id}', { params: { path: { id: module.id } }, body });
      else await client.POST('/api/v1/modules', { body });
      showSuccess(t('modules.saved'));
      onDone();
    },
  });
  const losing = module?.accessCodes.some((code) => !form.values.accessCodes.includes(code));

  return (
    <Form form={form}>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <TextInput label={t('description')} {...form.getInputProps('description')} />
      <Checkbox.Group
        label={t('modules.codes')}
        description={t('modules.always')}
        required
        {...form.getInputProps('accessCodes')}
      >
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" my="xs">
          {moduleAccessCodes.map((code) => (
            <Checkbox key={code} value={code} label={accessCodeNames[code][language]} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <Switch
        label={t('offered')}
        description={t('offeredHint')}
        {...form.getInputProps('offered', { type: 'checkbox' })}
      />
      {losing && <Notice tone="warning">{t('modules.losing')}</Notice>}
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

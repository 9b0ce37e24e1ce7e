import { ActionIcon, Button, Group, NumberInput, Paper, Switch, TextInput } from '@mantine/core';
import { IconPencil, IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { documentTypeInput } from '../schemas.ts';
import type { DocumentType } from './document.ts';
import { DocumentTabs } from './document-tabs.tsx';

export default function TypesScreen(): ReactElement {
  const { t } = useTranslation('documents');
  const query = api.useQuery('get', '/api/v1/document-types');
  const editing = useDialog<DocumentType | null>();
  const create = query.data?.items.some(({ can }) => can.edit) && (
    <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => editing.open(null)}>
      {t('types.create')}
    </Button>
  );
  return (
    <Page title={t('types.title')} description={t('types.description')} actions={create}>
      <DocumentTabs />
      <Loaded query={query}>{({ items }) => <Types types={items} onEdit={editing.open} />}</Loaded>
      <Dialog dialog={editing} title={t(editing.subject ? 'types.edit' : 'types.create')}>
        <TypeForm type={editing.subject ?? null} onDone={editing.close} />
      </Dialog>
    </Page>
  );
}

function Types({ types, onEdit }: { types: DocumentType[]; onEdit: (type: DocumentType) => void }): ReactElement {
  const { t } = useTranslation('documents');
  return (
    <Paper withBorder shadow="xs" style={{ overflow: 'hidden' }}>
      <Rows
        label={t('types.title')}
        items={types}
        columns={[
          {
            header: t('types.name'),
            cell: ({ name, sensitive, enabled }) => (
              <Group gap={6}>
                {name}
                {sensitive && <StatusBadge tone="warning">{t('types.sensitive')}</StatusBadge>}
                {!enabled && <StatusBadge tone="neutral">{t('types.disabled')}</StatusBadge>}
              </Group>
            ),
          },
          {
            header: t('types.warning'),
            cell: ({ expires, warningDays }) =>
              expires ? t('types.days', { count: warningDays }) : t('types.neverExpires'),
          },
          { header: t('types.visibleByDefault'), cell: ({ visibleByDefault }) => t(visibleByDefault ? 'yes' : 'no') },
          { header: t('types.workerMaySend'), cell: ({ workerMaySend }) => t(workerMaySend ? 'yes' : 'no') },
          {
            header: t('types.retention'),
            cell: ({ retentionYears: count }) => (count ? t('types.years', { count }) : t('types.usualRetention')),
          },
        ]}
        rowActions={(type) =>
          type.can.edit && (
            <ActionIcon aria-label={t('types.editOne', { name: type.name })} onClick={() => onEdit(type)}>
              <IconPencil size={18} aria-hidden />
            </ActionIcon>
          )
        }
      />
    </Paper>
  );
}

function TypeForm({ type, onDone }: { type: DocumentType | null; onDone: () => void }): ReactElement {
  const { t } = useTranslation('documents');
  const settings = documentTypeInput.omit({ name: true }).parse(type ?? {});
  const form = useZodForm({
    schema: documentTypeInput,
    initialValues: { ...settings, name: type?.name ?? '', retentionYears: settings.retentionYears ?? '' },
    onSubmit: async (body) => {
      if (type) await client.PUT('/api/v1/document-types/{id}', { params: { path: { id: type.id } }, body });
      else await client.POST('/api/v1/document-types', { body });
      showSuccess(t('types.saved'));
      onDone();
    },
  });
  const switchOf = (field: string): object => form.getInputProps(field, { type: 'checkbox' });
  const whole = { allowDecimal: false, allowNegative: false };

  return (
    <Form form={form}>
      <TextInput label={t('types.name')} required maxLength={80} data-autofocus {...form.getInputProps('name')} />
      <Switch label={t('types.sensitive')} description={t('types.sensitiveHint')} {...switchOf('sensitive')} />
      <Switch label={t('types.partOfRecord')} description={t('types.partOfRecordHint')} {...switchOf('partOfRecord')} />
      <Switch label={t('types.visibleByDefault')} {...switchOf('visibleByDefault')} />
      <Switch label={t('types.workerMaySend')} {...switchOf('workerMaySend')} />
      {!form.values.sensitive && <Switch label={t('types.sharedWithTakers')} {...switchOf('sharedWithTakers')} />}
      <Switch label={t('types.expires')} {...switchOf('expires')} />
      {form.values.expires && (
        <NumberInput
          label={t('types.warningDays')}
          required
          max={365}
          {...whole}
          {...form.getInputProps('warningDays')}
        />
      )}
      <NumberInput
        label={t('types.retentionYears')}
        description={t('types.retentionHint')}
        min={1}
        max={100}
        {...whole}
        {...form.getInputProps('retentionYears')}
      />
      {type && <Switch label={t('types.enabled')} description={t('types.enabledHint')} {...switchOf('enabled')} />}
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

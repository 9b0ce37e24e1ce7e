import { Button, Checkbox, SegmentedControl, Select, Stack, TextInput } from '@mantine/core';
import { IconEye } from '@tabler/icons-react';
import { lazy, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { EditorInput } from '../../../platform/web/rich-text/rich-text-input.tsx';
import { useLeaveGuard } from '../../../platform/web/rich-text/use-leave-guard.ts';
import { DocumentTypeSelect } from '../../documents/web/document-type-select.tsx';
import { CompanySelect } from '../../imports/web/default-fields.tsx';
import { type Body, fieldsIn } from '../body.ts';
import { type Design, designInput, templateEdit, templateKinds, templateModes } from '../schemas.ts';
import { PdfInput, type PdfValue } from './pdf-input.tsx';
import { Preview } from './preview.tsx';
import { QuestionsEditor } from './questions-editor.tsx';
import { Questions, type Template, templatesPath } from './template.ts';
import classes from './templates.module.css';
import { UsedFields } from './used-fields.tsx';

const BodyEditor = lazy(() => import('./body-editor.tsx'));

type Values = Pick<Template, 'name' | 'mode' | 'companyId' | 'needsLegalReview' | 'version'> &
  Pick<Design, 'asked' | 'optional'> & {
    typeId: string | null;
    /** Holds both kinds, so that changing one's mind loses nothing. The schema keeps the chosen one. */
    content: PdfValue & { kind: Template['kind']; body: Body | null };
  };

const blank: Values = {
  ...{
    name: '',
    typeId: null,
    mode: 'sign',
    companyId: null,
    needsLegalReview: false,
    version: 1,
    asked: [],
    optional: [],
  },
  content: { kind: 'written', body: null, attachmentId: null, pages: [], placements: [] },
};

function valuesOf({ typeId, mode, companyId, needsLegalReview, version, design }: Template): Values {
  const { name, content, asked, optional, pages } = design;
  return {
    ...{ name, typeId, mode, companyId, needsLegalReview, version, asked, optional },
    content: { ...blank.content, ...content, pages },
  };
}

export function TemplateForm({ editing }: { editing?: Template }): ReactElement {
  const { t } = useTranslation('templates');
  const go = useGo();
  const previewing = useDialog<Design | undefined>();
  const [uploaded, setUploaded] = useState<File>();
  const form = useZodForm({
    schema: templateEdit,
    initialValues: editing ? valuesOf(editing) : blank,
    async onSubmit(body) {
      const { version } = await bodyOf(
        editing
          ? client.PUT('/api/v1/templates/{id}', { params: { path: { id: editing.id } }, body })
          : client.POST('/api/v1/templates', { body }),
      );
      form.resetDirty();
      showSuccess(t('form.saved', { version }));
      go(templatesPath);
    },
  });
  useLeaveGuard(form);
  const { name, content, asked, optional } = form.values;
  const inBody = content.body ? fieldsIn(content.body) : [];
  const used = [...new Set(content.kind === 'written' ? inBody : content.placements.map(({ field }) => field))];
  const preview = (): void =>
    previewing.open(designInput.safeParse({ ...form.values, name: name.trim() || t('list.create') }).data);

  return (
    <Questions value={asked}>
      <Form form={form}>
        <div className={classes.panes}>
          <Section>
            <div className={classes.head}>
              {!editing && (
                <SegmentedControl
                  aria-label={t('field.kind')}
                  data={templateKinds.map((value) => ({ value, label: t(`kind.${value}`) }))}
                  {...form.getInputProps('content.kind')}
                />
              )}
              <Button variant="default" ml="auto" leftSection={<IconEye size={17} aria-hidden />} onClick={preview}>
                {t('preview.open')}
              </Button>
            </div>
            <TextInput
              label={t('field.name')}
              description={t('form.nameHint')}
              required
              {...form.getInputProps('name')}
            />
            {content.kind === 'written' ? (
              <EditorInput<Body>
                editor={BodyEditor}
                label={t('field.body')}
                description={t('form.bodyHint')}
                required
                {...form.getInputProps('content.body')}
              />
            ) : (
              <PdfInput
                {...{ editing, uploaded }}
                onUpload={setUploaded}
                value={content}
                error={form.errors['content.attachmentId']}
                onChange={(pdf) => {
                  form.setFieldValue('content', (present) => ({ ...present, ...pdf }));
                  form.clearFieldError('content.attachmentId');
                }}
              />
            )}
          </Section>
          <Stack gap="lg" miw={0}>
            <Section title={t('form.settings')}>
              <DocumentTypeSelect label={t('field.type')} required {...form.getInputProps('typeId')} />
              <Select
                label={t('field.mode')}
                allowDeselect={false}
                data={templateModes.map((value) => ({ value, label: t(`mode.${value}`) }))}
                {...form.getInputProps('mode')}
              />
              <CompanySelect
                clearable
                label={t('field.company')}
                placeholder={t('everyCompany')}
                {...form.getInputProps('companyId')}
              />
              <Checkbox
                label={t('review.label')}
                description={t('review.hint')}
                {...form.getInputProps('needsLegalReview', { type: 'checkbox' })}
              />
            </Section>
            <QuestionsEditor
              value={asked}
              used={used}
              onChange={(questions) => form.setFieldValue('asked', questions)}
            />
            <UsedFields
              used={used}
              optional={optional}
              onOptional={(fields) => form.setFieldValue('optional', fields)}
            />
          </Stack>
        </div>
        <FormActions form={form} onCancel={() => go(templatesPath)} />
      </Form>
      <Dialog dialog={previewing} title={t('preview.title')} description={t('preview.description')} size="xl">
        {previewing.subject ? (
          <Preview design={previewing.subject} />
        ) : (
          <Notice tone="info">{t('preview.incomplete')}</Notice>
        )}
      </Dialog>
    </Questions>
  );
}

import { Button, Group, Select, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { useArea, useGo } from '../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { exportFormats } from '../../reports/schemas.ts';
import { type Definition, previewRows } from '../schemas.ts';
import { ColumnsSection } from './columns-section.tsx';
import { type Criteria, columnOf, criteriaOf, type Dataset, type Draft, type Saved, type Standard } from './draft.ts';
import { FiltersSection } from './filters-section.tsx';
import { PreviewTable } from './preview-table.tsx';
import { SaveForm } from './save-form.tsx';

interface EditorProps {
  dataset: Dataset;
  /** Without one, the report is a custom one. */
  standard: Standard | undefined;
  saved: Saved | undefined;
  start: Draft;
  /** The saved report has columns that are now closed, so it must be saved again. */
  narrowed: boolean;
  price: number | null;
}

export function Editor({ dataset, standard, saved, start, narrowed, price }: EditorProps): ReactElement {
  const { t } = useTranslation('report-runs');
  const go = useGo();
  const home = `/${useArea()}/relatorios`;
  const [draft, setDraft] = useState(start);
  const [marked, setMarked] = useState(false);
  const saving = useDialog<{ definition: Definition; generateNow: boolean }>();
  const preview = api.useMutation('post', '/api/v1/report-previews');
  const generate = api.useMutation('post', '/api/v1/report-runs', {
    onSuccess() {
      showSuccess(t('queued'));
      go(`${home}?tab=generated`);
    },
  });
  const { format, layout } = draft;
  const criteria = criteriaOf(dataset, draft);
  const source = { standardId: standard?.id ?? null, datasetId: dataset.id, layout: standard ? null : layout };

  function change(changes: Partial<Draft>): void {
    setDraft((before) => ({ ...before, ...changes }));
    if (!changes.format) preview.reset();
  }
  const once = (act: (complete: Criteria) => void) => (): void => {
    setMarked(!criteria);
    if (criteria) act(criteria);
  };
  const save = (generateNow: boolean) =>
    once((complete) => saving.open({ definition: { ...source, ...complete }, generateNow }));
  const named = saved ? { savedReportId: saved.id } : standard && { standardId: standard.id };
  // A custom report's columns reach the server only by being saved.
  const direct = standard || (layout === start.layout && !narrowed) ? named : undefined;
  const headers = standard?.layout.columns.map((id) => columnOf(dataset, id)?.header).join(', ');

  return (
    <>
      {!standard && <ColumnsSection {...{ dataset, draft, change }} />}
      <FiltersSection {...{ dataset, draft, change, marked }} />
      <Section
        title={t('preview.title')}
        description={t('preview.hint', { rows: previewRows })}
        actions={
          <Button
            variant="default"
            loading={preview.isPending}
            onClick={once((complete) => preview.mutate({ body: { ...source, ...complete, limit: previewRows } }))}
          >
            {t('preview.show')}
          </Button>
        }
      >
        {preview.data ? (
          <PreviewTable preview={preview.data} />
        ) : (
          headers && <Text size="sm">{t('editor.shows', { columns: headers })}</Text>
        )}
      </Section>
      {marked && !criteria && <Notice tone="danger">{t('editor.incomplete')}</Notice>}
      <Group justify="space-between" align="end" gap="sm">
        <Select
          label={t('format')}
          w={{ base: '100%', sm: 180 }}
          allowDeselect={false}
          data={exportFormats.map((value) => ({ value, label: t(`formats.${value}`) }))}
          value={format}
          onChange={(value) => change({ format: exportFormats.find((one) => one === value) ?? format })}
        />
        <Group gap="xs">
          <Button variant="default" onClick={save(false)}>
            {t('editor.save')}
          </Button>
          <Button
            loading={generate.isPending}
            onClick={
              direct ? once((complete) => generate.mutate({ body: { ...direct, ...complete, format } })) : save(true)
            }
          >
            {t(direct ? 'generate' : 'editor.saveFirst')}
          </Button>
        </Group>
      </Group>
      <Dialog dialog={saving} title={t('save.title')}>
        {saving.subject && (
          <SaveForm
            {...{ ...saving.subject, format, saved, price }}
            usualName={(standard ?? dataset).title}
            onCancel={saving.close}
            onSaved={(generated) => go(`${home}?tab=${generated ? 'generated' : 'saved'}`)}
          />
        )}
      </Dialog>
    </>
  );
}

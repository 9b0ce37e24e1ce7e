import { Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { type KitMode, kitModes } from '../schemas.ts';

type TemplateOption = ItemOf<'/api/v1/kit-templates'>;

export interface ChosenTemplate {
  templateId: string | null;
  mode: KitMode;
}

export const noTemplate: ChosenTemplate = { templateId: null, mode: 'sign' };

export const useTemplateOptions = (): TemplateOption[] =>
  api.useQuery('get', '/api/v1/kit-templates').data?.items ?? [];

interface TemplateRowProps {
  options: Pick<TemplateOption, 'id' | 'name' | 'mode'>[];
  value: ChosenTemplate;
  onChange: (value: ChosenTemplate) => void;
  /** The form's field that holds the value. */
  path: string;
}

/** A template, and what the worker is to do with it, which starts as the template says. */
export function TemplateRow({ options, value, onChange, path }: TemplateRowProps): ReactElement {
  const { t } = useTranslation(['kits', 'common']);
  return (
    <FieldRow>
      <Select
        label={t('field.template')}
        data-path={`${path}.templateId`}
        data={options.map(({ id, name }) => ({ value: id, label: name }))}
        value={value.templateId}
        onChange={(templateId) =>
          onChange({ templateId, mode: options.find(({ id }) => id === templateId)?.mode ?? value.mode })
        }
        nothingFoundMessage={t('common:list.nothingFound')}
        allowDeselect={false}
        searchable
        required
      />
      <Select
        label={t('field.mode')}
        data={kitModes.map((mode) => ({ value: mode, label: t(`mode.${mode}`) }))}
        value={value.mode}
        onChange={(chosen) => onChange({ ...value, mode: kitModes.find((mode) => mode === chosen) ?? value.mode })}
        allowDeselect={false}
      />
    </FieldRow>
  );
}

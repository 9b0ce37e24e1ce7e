import { Select, type SelectProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type DocumentType, useDocumentTypes } from './document.ts';

interface DocumentTypeSelectProps extends Omit<SelectProps, 'data'> {
  /** Narrows the types that the person may use, which for a worker are those that they may send. */
  only?: (type: DocumentType) => boolean;
}

/** Its value is a type's id, or null. */
export function DocumentTypeSelect({ only = () => true, ...select }: DocumentTypeSelectProps): ReactElement {
  const { t } = useTranslation(['documents', 'common']);
  const offered = useDocumentTypes().filter((type) => type.id === select.value || (type.can.use && only(type)));
  return (
    <Select
      label={t('field.type')}
      nothingFoundMessage={t('common:list.nothingFound')}
      allowDeselect={false}
      searchable
      {...select}
      data={offered.map(({ id, name }) => ({ value: id, label: name }))}
    />
  );
}

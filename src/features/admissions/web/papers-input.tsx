import { Checkbox, CloseButton, Input } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDocumentTypes } from '../../documents/web/document.ts';
import { DocumentTypeSelect } from '../../documents/web/document-type-select.tsx';
import { mostPapers, type WantedPaper } from '../schemas.ts';
import classes from './admissions.module.css';

interface PapersInputProps {
  value: WantedPaper[];
  onChange: (papers: WantedPaper[]) => void;
  error?: ReactNode;
}

export function PapersInput({ value, onChange, error }: PapersInputProps): ReactElement {
  const { t } = useTranslation('admissions');
  const types = useDocumentTypes();
  return (
    <>
      <ul className={classes.wanted}>
        {value.map((paper) => {
          const name = types.find(({ id }) => id === paper.typeId)?.name ?? '';
          const toggled = { ...paper, required: !paper.required };
          return (
            <li key={paper.typeId}>
              <span>{name}</span>
              <Checkbox
                label={t('form.required')}
                aria-label={`${t('form.required')}: ${name}`}
                checked={paper.required}
                onChange={() => onChange(value.map((one) => (one === paper ? toggled : one)))}
              />
              <CloseButton
                size="lg"
                aria-label={t('form.removePaper', { name })}
                onClick={() => onChange(value.filter((one) => one !== paper))}
              />
            </li>
          );
        })}
      </ul>
      {error && <Input.Error>{error}</Input.Error>}
      <DocumentTypeSelect
        key={value.length}
        label={t('form.addPaper')}
        value={null}
        disabled={value.length >= mostPapers}
        only={({ id }) => !value.some(({ typeId }) => typeId === id)}
        onChange={(typeId) => typeId && onChange([...value, { typeId, required: true }])}
      />
    </>
  );
}

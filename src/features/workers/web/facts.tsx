import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description } from '../../../platform/web/display/description-list.tsx';
import { type Field, type FieldValue, useFieldText } from './field-text.ts';

interface FactsProps<Shown extends Field> {
  of: Record<NoInfer<Shown>, FieldValue>;
  fields: readonly Shown[];
  /** Leaves out the fields that are blank, where a dash would only be noise. */
  filled?: boolean;
}

/** Some fields of a record, for a `DescriptionList`. */
export function Facts<Shown extends Field>({ of, fields, filled }: FactsProps<Shown>): ReactElement[] {
  const { t } = useTranslation('workers');
  const textOf = useFieldText();
  const labelOf = (field: Field): string => t(`field.${field}`);
  return fields
    .filter((field) => !filled || of[field] !== null)
    .map((field) => (
      <Description key={field} label={labelOf(field)}>
        {textOf(field, of[field])}
      </Description>
    ));
}

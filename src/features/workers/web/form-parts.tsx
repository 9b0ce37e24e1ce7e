import { NumberInput, Select, type SelectProps, Stack, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { choicesOf, type Field, type FieldValue } from './field-text.ts';
import classes from './workers.module.css';

export type FormValues = Record<string, FieldValue>;
export type RecordForm = ZodForm<FormValues>;
type InputProps = ReturnType<RecordForm['getInputProps']> & { label: string };

/** A form's starting values: each field of the schema, from the record if there is one. */
export function valuesFor(schema: { shape: object }, record: object = {}): FormValues {
  const known = new Map(Object.entries(record));
  return Object.fromEntries(Object.keys(schema.shape).map((field) => [field, known.get(field) ?? '']));
}

/** Gives an input its label and its place in the form. */
export function useFieldProps(form: RecordForm): (field: Field) => InputProps {
  const { t } = useTranslation('workers');
  return (field) => ({ label: t(`field.${field}`), ...form.getInputProps(field) });
}

export function FieldGroup({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className={classes.group}>
      <Title order={2} size="h3">
        {title}
      </Title>
      <Stack gap="md">{children}</Stack>
    </section>
  );
}

interface ChoiceFieldProps extends Omit<SelectProps, 'form'> {
  form: RecordForm;
  field: keyof typeof choicesOf;
}

export function ChoiceField({ form, field, ...select }: ChoiceFieldProps): ReactElement {
  const { t } = useTranslation('workers');
  const input = useFieldProps(form)(field);
  const data = choicesOf[field].map((value) => ({ value, label: t(`choice.${value}`) }));
  return <Select {...input} value={input.value || null} data={data} clearable {...select} />;
}

/** A checkbox could not tell "no" from "nobody has said". */
export function YesNoField({ form, field }: { form: RecordForm; field: Field }): ReactElement {
  const { t } = useTranslation();
  const input = useFieldProps(form)(field);
  return (
    <Select
      {...input}
      data={[
        { value: 'true', label: t('yes') },
        { value: 'false', label: t('no') },
      ]}
      value={typeof input.value === 'boolean' ? String(input.value) : null}
      onChange={(value) => input.onChange(value && value === 'true')}
      clearable
    />
  );
}

export function CountField(input: InputProps): ReactElement {
  return <NumberInput {...input} allowDecimal={false} allowNegative={false} maxLength={2} hideControls />;
}

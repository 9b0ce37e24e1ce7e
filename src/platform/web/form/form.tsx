import { Button, type ButtonProps, Stack, Text } from '@mantine/core';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { ProblemNotice } from '../feedback/problem-notice.tsx';
import classes from './form.module.css';
import { findField, type Submission } from './use-zod-form.ts';

interface FormPartProps {
  form: { submission: Submission };
}

export function Form({ form: { submission }, children }: FormPartProps & { children: ReactNode }): ReactElement {
  return (
    <form
      id={submission.formId}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // React would pass the event on to a form that holds this one's dialog.
        event.stopPropagation();
        void submission.submit();
      }}
    >
      <Stack gap="md">{children}</Stack>
    </form>
  );
}

/** Fields side by side, as many as fit, up to `columns`. */
export function FieldRow({ columns = 2, children }: { columns?: 2 | 3 | 4; children: ReactNode }): ReactElement {
  return (
    <div className={classes.row} data-columns={columns}>
      {children}
    </div>
  );
}

/** Disabled until the form is valid, yet still within reach: pressing it marks what is missing. */
export function SubmitButton({ form: { submission }, ...props }: FormPartProps & ButtonProps): ReactElement {
  const blocked = submission.faultyFields.length > 0 || undefined;
  return (
    <Button {...props} type="submit" loading={submission.isSaving} aria-disabled={blocked} data-disabled={blocked} />
  );
}

interface FormActionsProps extends FormPartProps {
  /** By default, "Salvar". */
  submitLabel?: string;
  onCancel?: () => void;
  danger?: boolean;
  size?: 'sm' | 'md';
}

/** The end of a form: why it failed, what it still lacks, and its buttons. */
export function FormActions({ form, submitLabel, onCancel, danger, size }: FormActionsProps): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <ProblemNotice error={form.submission.error} />
      <div className={classes.actions}>
        <MissingFields form={form} />
        {onCancel && (
          // Leaving a field may show its fault, which would move this button from under the pointer.
          <Button variant="default" size={size} onClick={onCancel} onMouseDown={(event) => event.preventDefault()}>
            {t('action.cancel')}
          </Button>
        )}
        <SubmitButton form={form} size={size} color={danger ? 'red' : undefined}>
          {submitLabel ?? t('action.save')}
        </SubmitButton>
      </div>
    </>
  );
}

function labelOf(input: HTMLInputElement | null): string | undefined {
  return (input?.labels?.[0]?.textContent ?? input?.ariaLabel)?.replace(/\s*\*$/, '');
}

export function MissingFields({ form: { submission } }: FormPartProps): ReactElement | null {
  const { t } = useTranslation();
  const { formId, faultyFields } = submission;
  const count = faultyFields.length;
  const hint = useRef<HTMLParagraphElement>(null);

  // The labels are read from the page, so that no form lists them twice. The sentence is written straight to
  // the page as well: setting state after every keystroke would exceed React's limit on nested updates.
  useLayoutEffect(() => {
    if (!hint.current) return;
    const labels = faultyFields.flatMap((field) => labelOf(findField(formId, field)) ?? []);
    const names = labels.length <= 5 ? [...new Set(labels)].join(', ') : '';
    hint.current.textContent = names ? t('form.missing', { names }) : t('form.missingCount', { count });
  });

  return count === 0 ? null : <Text ref={hint} fz={13} c="dimmed" className={classes.missing} />;
}

import { Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { MissingFields, SubmitButton } from '../../../platform/web/form/form.tsx';
import type { Submission } from '../../../platform/web/form/use-zod-form.ts';

interface EntranceActionsProps {
  form: { submission: Submission };
  label: string;
  /** The way out, under the main button. */
  children?: ReactNode;
}

export function EntranceActions({ form, label, children }: EntranceActionsProps): ReactElement {
  return (
    <Stack gap="xs" mt={4}>
      <ProblemNotice error={form.submission.error} />
      <SubmitButton form={form} size="md">
        {label}
      </SubmitButton>
      <div style={{ textAlign: 'center' }}>
        <MissingFields form={form} />
      </div>
      {children}
    </Stack>
  );
}

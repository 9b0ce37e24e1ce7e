import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { useFieldText } from '../../workers/web/field-text.ts';
import type { Answers } from '../schemas.ts';
import { fieldsOf, type Step } from '../steps.ts';

/** These have no space to break at. */
export const isLong = (field: string): boolean => field === 'email' || field === 'pixKey';

/** What was answered in a step. Blank fields are left out. */
export function StepAnswers({ step, answers }: { step: Step; answers: Answers }): ReactElement {
  const { t } = useTranslation(['admissions', 'workers']);
  const textOf = useFieldText();
  const given = fieldsOf(step).filter((field) => (answers[field] ?? null) !== null);
  if (given.length === 0) {
    return (
      <Text size="sm" c="dimmed">
        {t('nothingGiven')}
      </Text>
    );
  }
  return (
    <DescriptionList>
      {given.map((field) => (
        <Description key={field} label={t(`workers:field.${field}`)} wide={isLong(field)}>
          {textOf(field, answers[field] ?? null)}
        </Description>
      ))}
    </DescriptionList>
  );
}

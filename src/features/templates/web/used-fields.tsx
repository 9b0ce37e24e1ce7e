import { Checkbox, Stack, Text } from '@mantine/core';
import { type ReactElement, use } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { guardOf } from '../fields.ts';
import { Questions, useFieldName } from './template.ts';

interface UsedFieldsProps {
  used: readonly string[];
  optional: string[];
  onOptional: (fields: string[]) => void;
}

export function UsedFields({ used, optional, onOptional }: UsedFieldsProps): ReactElement {
  const { t } = useTranslation('templates');
  const [nameOf, asked] = [useFieldName(), use(Questions)];
  return (
    <Section title={t('used.title')} description={t('used.description')}>
      {used.length === 0 ? (
        <Text size="sm">{t('used.none')}</Text>
      ) : (
        <Checkbox.Group label={t('used.optional')} value={optional} onChange={onOptional}>
          <Stack gap="xs" mt="xs">
            {used.map((field) => (
              <Checkbox key={field} value={field} label={nameOf(field)} />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      {used.some((field) => guardOf(field, asked) !== 'open') && <Notice tone="info">{t('used.guarded')}</Notice>}
    </Section>
  );
}

import { Button, CloseButton, Group, Select, Text, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../../../platform/web/page/section.tsx';
import { fold } from '../../../rules/names.ts';
import { askedKeyOf, askedTypes, fieldsOfQuestion, type Question } from '../fields.ts';
import { templateLimits } from '../schemas.ts';

interface QuestionsEditorProps {
  value: readonly Question[];
  /** A question cannot be removed while the document has one of its fields. */
  used: readonly string[];
  onChange: (questions: Question[]) => void;
}

export function QuestionsEditor({ value, used, onChange }: QuestionsEditorProps): ReactElement {
  const { t } = useTranslation('templates');
  const [label, setLabel] = useState('');
  const [type, setType] = useState<Question['type']>('text');
  const [error, setError] = useState<string | null>(null);

  function add(): void {
    const question = { key: askedKeyOf({ label, type }), label: label.trim(), type };
    const repeated = value.some((other) => other.key === question.key || fold(other.label) === fold(label));
    if (!fold(label) || repeated) return void setError(t(repeated ? 'asked.repeated' : 'asked.unnamed'));
    onChange([...value, question]);
    setLabel('');
  }

  return (
    <Section title={t('asked.title')} description={t('asked.description')}>
      {value.map((question) => {
        const inUse = fieldsOfQuestion(question).some((field) => used.includes(field));
        return (
          <Group key={question.key} justify="space-between" gap="xs" wrap="nowrap">
            <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
              <Text size="sm" fw={540}>
                {question.label}
              </Text>
              <Text fz={13} c="dimmed">
                {t(`asked.type.${question.type}`)} · {t(inUse ? 'asked.inUse' : 'asked.unused')}
              </Text>
            </div>
            {!inUse && (
              <CloseButton
                aria-label={t('asked.remove', { label: question.label })}
                onClick={() => onChange(value.filter((other) => other !== question))}
              />
            )}
          </Group>
        );
      })}
      {value.length < templateLimits.asked && (
        <>
          <TextInput
            label={t('asked.label')}
            maxLength={60}
            value={label}
            error={error}
            onChange={(event) => {
              setLabel(event.currentTarget.value);
              setError(null);
            }}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              add();
            }}
          />
          <Group gap="xs" align="end" wrap="nowrap">
            <Select
              label={t('asked.kind')}
              flex={1}
              value={type}
              onChange={(picked) => setType(askedTypes.find((one) => one === picked) ?? type)}
              data={askedTypes.map((one) => ({ value: one, label: t(`asked.type.${one}`) }))}
            />
            <Button variant="default" flex="none" onClick={add}>
              {t('asked.add')}
            </Button>
          </Group>
        </>
      )}
    </Section>
  );
}

import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { type AskedField, type AskedValues, templateLimits } from '../schemas.ts';

interface AskedInputsProps {
  fields: readonly AskedField[];
  value: AskedValues;
  onChange: (value: Record<string, string>) => void;
}

/** A field for each thing that templates ask of whoever issues them. The value is a call's `askedValues`. */
export function AskedInputs({ fields, value, onChange }: AskedInputsProps): ReactElement {
  return (
    <>
      {fields.map(({ key, label, type, optional }) => {
        const answer = value[key] ?? '';
        const answerWith = (typed: string): void => onChange({ ...value, [key]: typed });
        const shared = { label, required: !optional, 'data-path': `askedValues.${key}` };
        if (type === 'date') return <DayInput key={key} {...shared} value={answer} onChange={answerWith} />;
        return type === 'money' ? (
          <CurrencyInput
            key={key}
            {...shared}
            allowNegative={false}
            value={answer ? Number(answer) : null}
            onChange={(amount) => answerWith(String(amount ?? ''))}
          />
        ) : (
          <Textarea
            key={key}
            {...shared}
            autosize
            maxRows={8}
            maxLength={templateLimits.answer}
            value={answer}
            onChange={(event) => answerWith(event.currentTarget.value)}
          />
        );
      })}
    </>
  );
}

import { formatDay, isDay } from '../../../rules/calendar.ts';
import { dayInWords, moneyInWords } from '../../../rules/in-words.ts';
import type { Text } from '../../../rules/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import { fieldName, type Question, questionOf, sourceOf } from '../fields.ts';
import { refuse, wanted } from '../locales/server.ts';
import type { AskedValues } from '../schemas.ts';
import type { Form } from './version.ts';

export interface MergeValues {
  companyId: string;
  /** A `data:` URL. */
  logo: string | null;
  /** As they are printed. */
  fields: Readonly<Record<string, string | null>>;
  answers: AskedValues;
}

export const withAskedValues = (values: MergeValues, answers: AskedValues): MergeValues => ({ ...values, answers });

const answerTo = ({ key }: Question, answers: AskedValues): string =>
  (Object.hasOwn(answers, key) && answers[key]?.trim()) || '';

/** Null for an answer that is not of the question's type. */
function printedAnswer({ type }: Question, answer: string, inWords: boolean): string | null {
  if (type === 'date') return isDay(answer) ? (inWords ? dayInWords : formatDay)(answer) : null;
  if (type === 'money')
    return /^\d{1,13}$/.test(answer) ? (inWords ? moneyInWords : formatMoney)(Number(answer)) : null;
  return answer;
}

/** Refuses the first answer that is malformed or, unless `blanks` are allowed, missing. */
export function requireAskedValues(
  forms: readonly Pick<Form, 'asked'>[],
  answers: AskedValues,
  { blanks = false } = {},
): void {
  for (const question of forms.flatMap(({ asked }) => asked)) {
    const { label, type, optional } = question;
    const answer = answerTo(question, answers);
    if (!answer && !optional && !blanks) throw refuse('TEMPLATE_ANSWER_MISSING', { label });
    if (answer && !printedAnswer(question, answer, false))
      throw refuse('TEMPLATE_ANSWER_INVALID', { label, wanted: wanted[type] });
  }
}

/** Empty where there is none. */
export function printedValue({ asked }: Form, field: string, values: MergeValues): string {
  const question = questionOf(field, asked);
  if (!question) return values.fields[field]?.trim() ?? '';
  return printedAnswer(question, answerTo(question, values.answers), field.endsWith('.inWords')) ?? '';
}

export const missingFields = (form: Form, values: MergeValues): string[] =>
  form.fields.filter((field) => !form.optional.includes(field) && !printedValue(form, field, values));

/** The names of what has to be filled in before this document can go. */
export const missingValues = (form: Form, values: MergeValues): Text[] =>
  [...new Set(missingFields(form, values).map(sourceOf))].map((field) => fieldName(field, form.asked));

import { useTranslation } from 'react-i18next';
import { formatDay } from '../../../rules/calendar.ts';
import { formatCpf, formatPhone, formatPis, formatZip } from '../../../rules/identity.ts';
import { formatMoney } from '../../../rules/money.ts';
import * as lists from '../../../rules/worker.ts';
import type messages from '../locales/pt-BR.ts';

export type Field = keyof typeof messages.field;
export type FieldValue = string | number | boolean | null;
type Choice = keyof typeof messages.choice;

export const choicesOf = {
  sex: lists.sexes,
  maritalStatus: lists.maritalStatuses,
  race: lists.races,
  hiringRegime: lists.hiringRegimes,
  leaveType: lists.leaveTypes,
  accountType: lists.accountTypes,
  paymentMethod: lists.paymentMethods,
  pixKeyType: lists.pixKeyTypes,
} satisfies Partial<Record<Field, readonly Choice[]>>;

const formats: Partial<Record<Field, (value: string) => string>> = {
  cpf: formatCpf,
  pis: formatPis,
  zip: formatZip,
  cellPhone: formatPhone,
  homePhone: formatPhone,
  birthDate: formatDay,
  admissionDate: formatDay,
  terminationDate: formatDay,
  salary: (value) => formatMoney(Number(value)),
};

/** A field's value as people read it; null stays null. */
export function useFieldText(): (field: Field, value: FieldValue) => string | null {
  const { t } = useTranslation(['workers', 'common']);
  return (field, value) => {
    if (value === null) return null;
    if (typeof value === 'boolean') return t(value ? 'common:yes' : 'common:no');
    if (field in choicesOf) return t(`choice.${value as Choice}`);
    return formats[field]?.(String(value)) ?? String(value);
  };
}

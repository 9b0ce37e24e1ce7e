import { TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { Description, DescriptionList } from '../../../../platform/web/display/description-list.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { FieldRow } from '../../../../platform/web/form/form.tsx';
import { useLanguage } from '../../../../platform/web/i18n/language.ts';
import { CurrencyInput } from '../../../../platform/web/inputs/currency-input.tsx';
import { TaxIdInput } from '../../../../platform/web/inputs/identity-inputs.tsx';
import { formatBank } from '../../../../rules/banking/bank-account.ts';
import { boletoFaults, readBoleto } from '../../../../rules/banking/boleto.ts';
import { nextBankDay } from '../../../../rules/banking/business-days.ts';
import { formatDay, isDay } from '../../../../rules/calendar.ts';
import { formatAmount, formatMoney } from '../../../../rules/money.ts';
import type { BoletoBatchInput } from '../../schemas.ts';
import { today } from '../days.ts';

interface BoletoFieldsProps {
  paymentDate: string;
  propsOf: (field: keyof BoletoBatchInput['boletos'][number]) => GetInputPropsReturnType;
}

const lineDigits = 47;

/** The line is read here as it is typed. The server is asked only whether the boleto is already taken. */
export function BoletoFields({ paymentDate, propsOf }: BoletoFieldsProps): ReactElement {
  const { t } = useTranslation('payments');
  const language = useLanguage();
  const [isTyping, setTyping] = useState(false);
  const line = propsOf('line');
  const digits = String(line.value).replace(/\D/g, '');
  const reading = readBoleto(String(line.value), today());
  const boleto = 'fault' in reading ? null : reading;
  const isFinished = digits.length >= lineDigits || (digits.length > 0 && !isTyping);
  const { data } = api.useQuery(
    'get',
    '/api/v1/supplier-boleto-reading',
    { params: { query: { line: boleto?.barcode ?? '' } } },
    { enabled: boleto !== null },
  );

  return (
    <>
      <TextInput
        label={t('boletos.line')}
        description={t('boletos.lineHint', { typed: digits.length })}
        required
        inputMode="numeric"
        autoComplete="off"
        {...line}
        onFocus={() => setTyping(true)}
        onBlur={() => setTyping(false)}
        error={'fault' in reading && isFinished ? boletoFaults[reading.fault][language] : line.error}
      />
      <div role="status">
        <DescriptionList>
          <Description label={t('field.bank')}>
            {digits.length >= 3 && !digits.startsWith('8') && formatBank(digits.slice(0, 3))}
          </Description>
          <Description label={t('boletos.face')}>
            {boleto && (boleto.amount ? formatMoney(boleto.amount) : t('boletos.unstated'))}
          </Description>
          <Description label={t('boletos.dueDate')}>
            {boleto && (boleto.dueDate ? formatDay(boleto.dueDate) : t('boletos.unstated'))}
          </Description>
        </DescriptionList>
      </div>
      {data?.taken && <Notice tone="danger">{t('boletos.taken')}</Notice>}
      {boleto?.dueDate && isDay(paymentDate) && nextBankDay(boleto.dueDate) < paymentDate && (
        <Notice tone="warning">{t('boletos.overdue')}</Notice>
      )}
      <FieldRow>
        <TextInput label={t('boletos.supplier')} required {...propsOf('name')} />
        <TaxIdInput label={t('field.taxId')} required {...propsOf('taxId')} />
        <CurrencyInput
          label={t('boletos.amount')}
          allowNegative={false}
          required={boleto?.amount === null}
          placeholder={boleto?.amount ? formatAmount(boleto.amount) : ''}
          {...propsOf('amount')}
        />
        <TextInput label={t('field.description')} {...propsOf('description')} />
      </FieldRow>
    </>
  );
}

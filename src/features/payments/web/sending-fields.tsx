import { Button } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatDay, isDay } from '../../../rules/calendar.ts';
import { PayingAccountSelect } from '../../banking/web/paying-account-select.tsx';
import { CheckNotices } from './checks.tsx';

interface SendingFieldsProps {
  form: { getInputProps: (path: 'payingAccountId' | 'paymentDate') => GetInputPropsReturnType };
  companyId?: string;
  /** The month of monthly salaries, which have a legal deadline. */
  salaryPeriod?: string | undefined;
}

/** From which account the money leaves, and when. The date is checked as it is typed. */
export function SendingFields({ form, companyId, salaryPeriod }: SendingFieldsProps): ReactElement {
  const { t } = useTranslation('payments');
  const seesAccounts = usePermission('paying-accounts.view');
  const date = form.getInputProps('paymentDate');
  const day = String(date.value);
  const query = { day, ...(salaryPeriod && { salaryPeriod }) };
  const { data } = api.useQuery('get', '/api/v1/payment-date-check', { params: { query } }, { enabled: isDay(day) });
  return (
    <>
      {seesAccounts ? (
        <PayingAccountSelect companyId={companyId} required {...form.getInputProps('payingAccountId')} />
      ) : (
        <Notice tone="warning">{t('sending.noAccounts')}</Notice>
      )}
      <DayInput label={t('field.paymentDate')} description={t('sending.dateHint')} required {...date} />
      {data && <CheckNotices checks={data.checks} />}
      {data && data.suggestedDate !== day && (
        <Button variant="default" onClick={() => date.onChange(data.suggestedDate)}>
          {t('sending.useDate', { day: formatDay(data.suggestedDate) })}
        </Button>
      )}
    </>
  );
}

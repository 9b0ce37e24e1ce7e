import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { AccountDetail } from '../schemas.ts';

export function AccountNotices({ account }: { account: AccountDetail }): ReactElement {
  const { t } = useTranslation('loan-servicing');
  const { arrears, owedBack, contractEndedOn, stage } = account;
  return (
    <>
      {arrears > 0 && (
        <Notice tone="danger" title={t('notice.arrears', { amount: formatMoney(arrears) })}>
          {t('notice.arrearsNext')}
        </Notice>
      )}
      {owedBack > 0 && (
        <Notice tone="warning" title={t('notice.owedBack', { amount: formatMoney(owedBack) })}>
          {t('notice.owedBackNext')}
        </Notice>
      )}
      {owedBack < 0 && (
        <Notice tone="warning" title={t('notice.refundedTooMuch', { amount: formatMoney(-owedBack) })}>
          {t('notice.refundedTooMuchNext')}
        </Notice>
      )}
      {contractEndedOn && stage === 'running' && (
        <Notice tone="info" title={t('notice.terminated', { day: formatDay(contractEndedOn) })}>
          {t('notice.terminatedNext')}
        </Notice>
      )}
    </>
  );
}

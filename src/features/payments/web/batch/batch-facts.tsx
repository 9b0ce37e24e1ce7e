import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../../platform/web/display/description-list.tsx';
import { Money } from '../../../../platform/web/display/money.tsx';
import { useLanguage } from '../../../../platform/web/i18n/language.ts';
import { formatDay } from '../../../../rules/calendar.ts';
import type { Batch } from '../../schemas.ts';

export function BatchFacts({ batch }: { batch: Batch }): ReactElement {
  const { t } = useTranslation('payments');
  const language = useLanguage();
  return (
    <DescriptionList>
      <Description label={t('field.total')}>
        <Money value={batch.total.amount} fw={650} />
      </Description>
      <Description label={t('field.payments')}>{batch.total.count.toLocaleString(language)}</Description>
      <Description label={t('field.paymentDate')}>{formatDay(batch.paymentDate)}</Description>
      <Description label={t('field.period')}>{formatDay(batch.period)}</Description>
      {batch.payingAccount && <Description label={t('field.payingAccount')}>{batch.payingAccount.name}</Description>}
      <Description label={t('field.preparedBy')}>{batch.preparedByName}</Description>
      {batch.approvedByName && <Description label={t('field.approvedBy')}>{batch.approvedByName}</Description>}
    </DescriptionList>
  );
}

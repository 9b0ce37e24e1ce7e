import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import type { Quote } from '../schemas.ts';

export function QuoteFigures({ quote }: { quote: Quote }): ReactElement {
  const { t } = useTranslation('loan-servicing');
  return (
    <DescriptionList>
      <Description label={t('quote.face', { count: quote.instalments.length })}>
        <Money value={quote.face} />
      </Description>
      {quote.discount > 0 && (
        <Description label={t('quote.discount')}>
          <Money value={-quote.discount} />
        </Description>
      )}
      {quote.lateCharges > 0 && (
        <Description label={t('lateCharges')}>
          <Money value={quote.lateCharges} />
        </Description>
      )}
      <Description label={t(quote.purpose === 'full' ? 'quote.toSettle' : 'quote.toPay')}>
        <Money value={quote.amount} fw={620} />
      </Description>
    </DescriptionList>
  );
}

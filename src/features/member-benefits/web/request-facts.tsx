import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import type { MemberRequestView } from '../schemas.ts';
import { RequestBadge } from './badges.tsx';

export function RequestFacts({ request }: { request: MemberRequestView }): ReactElement {
  const { t } = useTranslation('member-benefits');
  const { kind, state, price, cashback, pixKey, pixKeyType, message, answer } = request;
  return (
    <DescriptionList>
      <Description label={t('situation')}>
        <RequestBadge kind={kind} state={state} />
      </Description>
      <Description label={t('request.askedAt')}>
        <Instant value={request.createdAt} />
      </Description>
      {price !== null && (
        <Description label={t('service.price')}>
          <Money value={price} />
        </Description>
      )}
      {cashback > 0 && (
        <Description label={t(kind === 'payout' ? 'amount' : 'service.withCashback')}>
          <Money value={cashback} />
        </Description>
      )}
      {pixKeyType && (
        <Description label={`${t('payout.key')} (${t(`keyType.${pixKeyType}`)})`} wide>
          {pixKey}
        </Description>
      )}
      {message && (
        <Description label={t('request.message')} wide>
          {message}
        </Description>
      )}
      {answer && (
        <Description label={t('request.answer')} wide>
          {answer}
        </Description>
      )}
    </DescriptionList>
  );
}

import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { type Order, spanOf } from './programme.ts';

export function OrderFacts({ order }: { order: Order }): ReactElement {
  const { t } = useTranslation('card-programme');
  const { serials, reason, tracking, decidedAt, shippedAt } = order;
  return (
    <DescriptionList>
      <Description label={t('company')}>{order.companyName}</Description>
      <Description label={t('order.quantity')}>{order.quantity}</Description>
      <Description label={t('order.fee')}>
        <Money value={order.fee} />
      </Description>
      <Description label={t('order.author')}>{order.authorName}</Description>
      <Description label={t('order.createdAt')}>
        <Instant value={order.createdAt} />
      </Description>
      {decidedAt && order.state !== 'cancelled' && (
        <Description label={t('order.decidedAt')}>
          <Instant value={decidedAt} />
        </Description>
      )}
      {shippedAt && (
        <Description label={t('order.shippedAt')}>
          <Instant value={shippedAt} />
        </Description>
      )}
      {tracking && <Description label={t('order.tracking')}>{tracking}</Description>}
      <Description label={t('order.deliverTo')} wide>
        {order.deliverTo}
      </Description>
      {serials.length > 0 && (
        <Description label={t('serials')} wide>
          {serials.map(spanOf).join(', ')}
        </Description>
      )}
      {reason && (
        <Description label={t('order.reason')} wide>
          {reason}
        </Description>
      )}
    </DescriptionList>
  );
}

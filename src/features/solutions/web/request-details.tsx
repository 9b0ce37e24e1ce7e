import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { RequestBadge } from './badges.tsx';
import { asTyped, type SolutionRequest } from './solution.ts';

export function RequestDetails({ request }: { request: SolutionRequest }): ReactElement {
  const { t } = useTranslation('solutions');
  const { message, answer, answeredAt } = request;
  return (
    <DescriptionList>
      <Description label={t('request.state')}>
        <RequestBadge state={request.state} />
      </Description>
      <Description label={t('request.createdAt')}>
        <Instant value={request.createdAt} />
      </Description>
      <Description label={t('request.requester')}>{request.requesterName}</Description>
      <Description label={t('request.contact')} wide="phone">
        <span style={asTyped}>{request.contact}</span>
      </Description>
      {message && (
        <Description label={t('request.message')} wide>
          <span style={asTyped}>{message}</span>
        </Description>
      )}
      {answeredAt && (
        <>
          <Description label={t('request.answer')} wide>
            <span style={asTyped}>{answer}</span>
          </Description>
          <Description label={t('request.answeredBy')}>{request.answeredBy}</Description>
          <Description label={t('request.answeredAt')}>
            <Instant value={answeredAt} />
          </Description>
        </>
      )}
    </DescriptionList>
  );
}

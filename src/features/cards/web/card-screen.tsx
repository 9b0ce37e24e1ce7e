import { Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { CardBadge } from '../../card-programme/web/badges.tsx';
import { Statement } from '../../ledger/web/statement.tsx';
import { cardLinks } from '../links.ts';
import { CardActions } from './card-actions.tsx';
import { CardHistory } from './card-history.tsx';

export default function CardScreen(): ReactElement {
  const { t } = useTranslation('cards');
  const path = { id: useRouteId() };
  const query = api.useQuery('get', '/api/v1/cards/{id}', { params: { path } });
  const list = useList('/api/v1/cards/{id}/statement', { path, filters: ['period'] });
  const card = query.data;
  return (
    <Page
      title={card ? t('cardNamed', { serial: card.serial }) : t('card')}
      description={card?.companyName}
      badge={card && <CardBadge state={card.state} />}
      actions={card && <CardActions card={card} />}
      back={{ to: cardLinks.list, label: t('title') }}
    >
      <Loaded query={query}>
        {({ state, holderName, holderLeft, registration, lastFour, balance, history }) => (
          <>
            {state !== 'stock' && (
              <>
                <Section>
                  <DescriptionList>
                    <Description label={t('worker')}>
                      {holderLeft ? `${holderName} (${t('left')})` : holderName}
                    </Description>
                    <Description label={t('registration')}>{registration}</Description>
                    <Description label={t('lastFour')}>{lastFour}</Description>
                    <Description label={t('balance')}>
                      <Money value={balance} fw={620} />
                    </Description>
                  </DescriptionList>
                </Section>
                <Notice tone="info">
                  {t('balanceNote')} {t('issuerNote')}
                </Notice>
                <Title order={2}>{t('statement')}</Title>
                <Statement list={list} balanceLabel={t('runningTotal')} />
              </>
            )}
            <CardHistory events={history} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

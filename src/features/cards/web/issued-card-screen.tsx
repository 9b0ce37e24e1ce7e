import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { CardBadge } from '../../card-programme/web/badges.tsx';
import { programmeLinks } from '../../card-programme/web/programme.ts';
import { CardHistory } from './card-history.tsx';

/** The administrator's. */
export default function IssuedCardScreen(): ReactElement {
  const { t } = useTranslation('cards');
  const query = api.useQuery('get', '/api/v1/card-programme/cards/{id}', { params: { path: { id: useRouteId() } } });
  const card = query.data;
  return (
    <Page
      title={card ? t('cardNamed', { serial: card.serial }) : t('card')}
      description={t('auditedNote')}
      badge={card && <CardBadge state={card.state} />}
      actions={
        card && (
          <Button variant="default" component={Link} to={programmeLinks.order(card.orderId)}>
            {t('seeOrder')}
          </Button>
        )
      }
      back={{ to: programmeLinks.cards, label: t('title') }}
    >
      <Loaded query={query}>
        {({ customerName, companyName, lastFour, history }) => (
          <>
            <Section>
              <DescriptionList>
                <Description label={t('customer')}>{customerName}</Description>
                <Description label={t('company')}>{companyName}</Description>
                <Description label={t('lastFour')}>{lastFour}</Description>
              </DescriptionList>
            </Section>
            <CardHistory events={history} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

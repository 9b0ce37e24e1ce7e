import { Anchor, Button, List, Text } from '@mantine/core';
import { IconHeartHandshake } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { useIsClosed } from '../../../platform/web/navigation/closed-screens.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { isModule, type ModuleSolution, type SolutionId } from '../catalogue.ts';
import { StandingBadge } from './badges.tsx';
import { OwnRequests } from './own-requests.tsx';
import { RequestForm } from './request-form.tsx';
import { asTyped, modules, type Solution } from './solution.ts';

export function SolutionScreen({ id }: { id: SolutionId }): ReactElement {
  const query = api.useQuery('get', '/api/v1/solutions');
  return (
    <Loaded query={query}>
      {({ items }) => {
        const solution = items.find((one) => one.id === id);
        return solution && <SolutionPage solution={solution} />;
      }}
    </Loaded>
  );
}

function SolutionPage({ solution: { id, name, standing, offer, can } }: { solution: Solution }): ReactElement {
  const { t } = useTranslation('solutions');
  const isClosed = useIsClosed();
  const asking = useDialog();
  const opensAt = isModule(id) && standing === 'included' ? modules[id].opensAt : undefined;
  const isShut = opensAt !== undefined && isClosed(opensAt);
  return (
    <Page
      title={name}
      description={isModule(id) ? t(`modules.${id}.summary`) : offer?.summary}
      badge={<StandingBadge standing={standing} />}
      back={{ to: '/rh/solucoes', label: t('title') }}
      width="narrow"
      actions={
        opensAt && !isShut ? (
          <Button component={Link} to={opensAt}>
            {t('open')}
          </Button>
        ) : (
          can.request && <Button onClick={() => asking.open()}>{t('ask.action')}</Button>
        )
      }
    >
      {isShut && <Notice tone="info">{t('notYours')}</Notice>}
      {isModule(id) ? <AboutModule id={id} /> : <AboutOffer offer={offer} />}
      <OwnRequests solution={id} />
      <Dialog dialog={asking} title={t('ask.title', { name })} description={t('ask.effect')}>
        <RequestForm solution={id} onDone={asking.close} />
      </Dialog>
    </Page>
  );
}

function AboutModule({ id }: { id: ModuleSolution }): ReactElement {
  const { t } = useTranslation('solutions');
  return (
    <Section title={t('whatItDoes')}>
      <List spacing="xs" pr="md">
        {(['first', 'second', 'third'] as const).map((point) => (
          <List.Item key={point}>{t(`modules.${id}.${point}`)}</List.Item>
        ))}
      </List>
      <Text size="sm" c="dimmed">
        {t(`modules.${id}.limit`)}
      </Text>
    </Section>
  );
}

function AboutOffer({ offer }: Pick<Solution, 'offer'>): ReactElement {
  const { t } = useTranslation('solutions');
  if (!offer)
    return (
      <Section>
        <EmptyState icon={IconHeartHandshake} tone="neutral" title={t('noOffer')} description={t('noOfferNext')} />
      </Section>
    );
  return (
    <Section title={t('aboutService')}>
      <Text style={asTyped}>{offer.description}</Text>
      <DescriptionList>
        <Description label={t('offer.partnerName')}>{offer.partnerName}</Description>
        {offer.priceNote && <Description label={t('offer.priceNote')}>{offer.priceNote}</Description>}
        {offer.url && (
          <Description label={t('offer.url')} wide>
            <Anchor href={offer.url} target="_blank" rel="noopener noreferrer" inherit style={asTyped}>
              {offer.url}
            </Anchor>
          </Description>
        )}
      </DescriptionList>
      <Text size="sm" c="dimmed">
        {t('byPartner')}
      </Text>
    </Section>
  );
}

import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { useFragment } from '../../../platform/web/navigation/use-location.ts';
import { Entrance } from '../../../platform/web/page/entrance.tsx';
import { LanguageMenu } from '../../identity/web/language-menu.tsx';

export default function CardCheckScreen(): ReactElement {
  const { t } = useTranslation('association');
  const code = useFragment('codigo');
  return (
    <Entrance title={t('check.title')} corner={<LanguageMenu />}>
      {code ? <Verdict code={code} /> : <Text>{t('check.how')}</Text>}
    </Entrance>
  );
}

function Verdict({ code }: { code: string }): ReactElement {
  const { t } = useTranslation('association');
  // The check is a POST, and any write refetches the queries that are not static: this one would never stop.
  const query = useQuery({
    queryKey: ['member-card-check', code],
    queryFn: () => bodyOf(client.POST('/api/v1/member-card-checks', { body: { code: code.slice(0, 100) } })),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ card, checkedAt }) =>
        card ? (
          <>
            <Notice tone="success" title={t('check.valid')}>
              {t('check.validNext')}
            </Notice>
            <DescriptionList>
              <Description label={t('check.association')}>{card.associationName}</Description>
              <Description label={t('field.name')}>{card.name}</Description>
              <Description label={t('field.number')}>{card.number}</Description>
              <Description label={t('check.checkedAt')}>
                <Instant value={checkedAt} />
              </Description>
            </DescriptionList>
          </>
        ) : (
          <Notice tone="danger" title={t('check.invalid')}>
            {t('check.invalidNext')}
          </Notice>
        )
      }
    </Loaded>
  );
}

import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { IconChevronRight, IconPackage } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { ownDocumentPath } from '../../documents/paths.ts';
import { DocumentBadges } from '../../documents/web/document-badges.tsx';
import { OwnDocumentTabs } from '../../documents/web/own-document-tabs.tsx';
import { handInLinks } from '../../hand-ins/links.ts';
import { signatureLinks } from '../../signatures/links.ts';
import { kitLinks } from '../links.ts';
import { type KitCategory, kitCategories } from '../schemas.ts';
import classes from './kits.module.css';

interface OwnKitProps {
  kit: ItemOf<'/api/v1/me/kit-issues'>;
  /** The signature requests in which it is the worker's turn. */
  waitingIds: string[];
}

function OwnKit({ kit: { title, issuedAt, documents, papersOwed }, waitingIds }: OwnKitProps): ReactElement {
  const { t } = useTranslation('kits');
  const toSign = documents.flatMap(({ signatureRequestId: id }) => (id && waitingIds.includes(id) ? id : []));
  const seesPapers = usePermission('hand-ins.own');
  return (
    <section className={classes.kit}>
      <Stack gap="xs" p="md" pb={0}>
        <div>
          <Title order={2}>{title}</Title>
          <Text size="sm" c="dimmed">
            {formatDay(dayOf(new Date(issuedAt)))}
          </Text>
        </div>
        {toSign[0] && (
          <Button size="md" component={Link} to={signatureLinks.one('trabalhador', toSign[0])}>
            {t('own.sign', { count: toSign.length })}
          </Button>
        )}
        {papersOwed > 0 && seesPapers && (
          <Button size="md" variant="default" component={Link} to={handInLinks.owed}>
            {t('own.papers', { count: papersOwed })}
          </Button>
        )}
      </Stack>
      <ul className={classes.documents}>
        {documents.map((document) => (
          <li key={document.id}>
            <Link to={ownDocumentPath(document.id)}>
              <Stack gap={6} flex={1} miw={0}>
                <Text fw={560}>{document.title}</Text>
                <DocumentBadges document={document} />
              </Stack>
              <IconChevronRight size={18} aria-hidden />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function OwnKits({ category }: { category: KitCategory }): ReactElement {
  const { t } = useTranslation('kits');
  const list = useList('/api/v1/me/kit-issues', { query: { category } });
  const enabled = usePermission('signatures.sign');
  const waiting = api.useQuery(
    'get',
    '/api/v1/me/signings',
    { params: { query: { pending: 'true', limit: 200 } } },
    { enabled },
  );
  const waitingIds = waiting.data?.items.map(({ id }) => id) ?? [];
  return (
    <Page title={t(`heading.${category}`)} width="narrow">
      <OwnDocumentTabs />
      <Group component="nav" aria-label={t('field.category')} gap="xs">
        {kitCategories.map((one) => (
          <Button
            key={one}
            component={Link}
            to={kitLinks.own(one)}
            radius="xl"
            variant={one === category ? 'light' : 'default'}
            aria-current={one === category ? 'page' : undefined}
          >
            {t(`category.${one}`)}
          </Button>
        ))}
      </Group>
      <ListFrame list={list} empty={{ icon: IconPackage, title: t('own.empty'), description: t('own.emptyNext') }}>
        {list.items.map((kit) => (
          <OwnKit key={kit.id} kit={kit} waitingIds={waitingIds} />
        ))}
      </ListFrame>
    </Page>
  );
}

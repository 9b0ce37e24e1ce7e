import { Button } from '@mantine/core';
import { IconCreditCardPay } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { cardLinks } from '../links.ts';

export default function LoadsScreen(): ReactElement {
  const { t } = useTranslation('cards');
  const list = useList('/api/v1/card-loads');
  const create = usePermission(['cards.load', 'balances.view']) && (
    <Button component={Link} to={`${cardLinks.loads}/nova`}>
      {t('load.create')}
    </Button>
  );
  return (
    <Page title={t('load.title')} description={t('load.description')} actions={create}>
      <DataTable
        label={t('load.title')}
        list={list}
        rowLink={({ id }) => cardLinks.load(id)}
        columns={[
          { header: t('load.one'), cell: ({ number, description }) => `${number} · ${description}` },
          { header: t('company'), cell: (load) => load.companyName, phone: 'wide' },
          { header: t('load.when'), cell: (load) => <Instant value={load.createdAt} />, nowrap: true, phone: 'wide' },
          { header: t('title'), cell: (load) => load.cardCount, align: 'right' },
          { header: t('load.total'), cell: (load) => <Money value={load.total} />, align: 'right' },
        ]}
        empty={{ icon: IconCreditCardPay, title: t('load.empty'), description: t('load.emptyNext'), action: create }}
      />
    </Page>
  );
}

import { Button, Group, Menu, Stack } from '@mantine/core';
import { IconTag } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { RowMenu } from '../../../platform/web/list/row-menu.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { offerCategories } from '../schemas.ts';
import { OfferBadge } from './badges.tsx';
import { type Offer, OfferForm } from './offer-form.tsx';

export function OffersPanel(): ReactElement {
  const { t } = useTranslation(['club', 'common']);
  const list = useList('/api/v1/club-offers', { filters: ['clubId', 'category'] });
  const { data } = api.useQuery('get', '/api/v1/clubs', { params: { query: { limit: 200 } } });
  const clubs = data?.items.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  const editing = useDialog<Offer | null>();
  const add = clubs.length > 0 && <Button onClick={() => editing.open(null)}>{t('offer.add')}</Button>;
  const remove = ({ id, title }: Offer): Promise<boolean> =>
    confirm({
      title: t('deleteTitle', { name: title }),
      message: t('deleteMessage'),
      confirmLabel: t('common:action.delete'),
      danger: true,
      action: () => client.DELETE('/api/v1/club-offers/{id}', { params: { path: { id } } }),
    });

  return (
    <Stack>
      {add && <Group justify="flex-end">{add}</Group>}
      <ListToolbar list={list} search={t('offer.search')}>
        <SelectFilter list={list} name="clubId" label={t('offer.club')} options={clubs} />
        <SelectFilter
          list={list}
          name="category"
          label={t('offer.category')}
          options={offerCategories.map((value) => ({ value, label: t(`category.${value}`) }))}
        />
      </ListToolbar>
      <DataTable
        label={t('tabs.offers')}
        list={list}
        onRowClick={editing.open}
        columns={[
          { header: t('offer.title'), cell: (offer) => offer.title },
          { header: t('offer.partner'), cell: (offer) => offer.partnerName },
          { header: t('offer.club'), cell: (offer) => offer.clubName, phone: 'hidden' },
          { header: t('offer.city'), cell: ({ city, state }) => (city ? `${city}/${state}` : t('offer.everywhere')) },
          {
            header: t('offer.issued'),
            cell: ({ issuedCount, totalLimit }) =>
              totalLimit ? t('offer.issuedOf', { issuedCount, totalLimit }) : issuedCount,
            align: 'right',
            nowrap: true,
          },
          { header: t('situation'), cell: (offer) => <OfferBadge status={offer.status} /> },
        ]}
        rowActions={(offer) => (
          <RowMenu name={offer.title}>
            <Menu.Item onClick={() => editing.open(offer)}>{t('common:action.edit')}</Menu.Item>
            {offer.can.delete && (
              <Menu.Item color="red" onClick={() => remove(offer)}>
                {t('common:action.delete')}
              </Menu.Item>
            )}
          </RowMenu>
        )}
        empty={{ icon: IconTag, title: t('offer.empty'), description: t(add ? 'offer.emptyNext' : 'offer.needsClub') }}
      />
      <Dialog dialog={editing} title={t(editing.subject ? 'offer.edit' : 'offer.add')} size="lg">
        <OfferForm offer={editing.subject} clubs={clubs} onDone={editing.close} />
      </Dialog>
    </Stack>
  );
}

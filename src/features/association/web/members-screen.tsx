import { IconUsersGroup } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { membershipStates } from '../schemas.ts';
import { MembershipBadge } from './badges.tsx';
import { associationLinks } from './links.ts';

export default function MembersScreen(): ReactElement {
  const { t } = useTranslation('association');
  const list = useList('/api/v1/association/members', { filters: ['state', 'partnerId'] });
  const partners = api.useQuery('get', '/api/v1/association/partners', { params: { query: { limit: 200 } } });
  const states = membershipStates.filter((state) => state !== 'unsigned');
  return (
    <Page title={t('members.title')} description={t('members.description')}>
      <ListToolbar list={list} search={t('members.search')}>
        <SelectFilter
          list={list}
          name="state"
          label={t('field.standing')}
          options={states.map((value) => ({ value, label: t(`membershipState.${value}`) }))}
        />
        <SelectFilter
          list={list}
          name="partnerId"
          label={t('field.company')}
          options={partners.data?.items.map(({ id, companyName }) => ({ value: id, label: companyName })) ?? []}
        />
      </ListToolbar>
      <DataTable
        label={t('members.title')}
        list={list}
        rowLink={({ id }) => `${associationLinks.members}/${id}`}
        columns={[
          { header: t('field.name'), cell: ({ name }) => name },
          { header: t('field.number'), cell: ({ number }) => number ?? '—' },
          { header: t('field.company'), cell: ({ companyName }) => companyName },
          { header: t('field.joinedOn'), cell: ({ joinedOn }) => (joinedOn ? formatDay(joinedOn) : '—'), nowrap: true },
          { header: t('field.standing'), cell: ({ state }) => <MembershipBadge state={state} /> },
        ]}
        empty={{ icon: IconUsersGroup, title: t('members.empty'), description: t('members.emptyNext') }}
      />
    </Page>
  );
}

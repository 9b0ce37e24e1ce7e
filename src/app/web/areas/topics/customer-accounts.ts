import { IconBuildingCommunity } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { AreaRoute, MenuPlace, Topic } from '../route-table.ts';

const place = {
  section: sections.customers,
  icon: IconBuildingCommunity,
  label: text('Clientes', 'Customers', 'Clientes'),
  searchable: true,
};

const routesAt = (path: string, menu: MenuPlace): AreaRoute[] => [
  {
    path,
    screen: () => import('../../../../features/customer-accounts/web/accounts-screen.tsx'),
    permission: 'customer-accounts.view',
    menu,
  },
  {
    path: `${path}/novo`,
    screen: () => import('../../../../features/customer-accounts/web/new-account-screen.tsx'),
    permission: ['customer-accounts.create', 'modules.view', 'plans.view'],
  },
  {
    path: `${path}/$id`,
    screen: () => import('../../business/customer-screen.tsx'),
    permission: 'customer-accounts.view',
  },
];

export const customerAccounts: Topic = {
  admin: routesAt('accessgroup', { ...place, onceUsed: 'billing' }),
  revendedor: routesAt('grupo-acesso', place),
};

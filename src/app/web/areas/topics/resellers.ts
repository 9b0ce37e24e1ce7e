import { IconBuildingStore } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

export const resellers: Topic = {
  admin: [
    {
      path: 'revendedores',
      screen: () => import('../../../../features/resellers/web/resellers-screen.tsx'),
      permission: 'resellers.view',
      menu: {
        section: sections.customers,
        icon: IconBuildingStore,
        label: text('Revendedores', 'Resellers', 'Revendedores'),
        onceUsed: 'billing',
      },
    },
    {
      path: 'revendedores/$id',
      screen: () => import('../../business/reseller-screen.tsx'),
      permission: 'resellers.view',
    },
  ],
};

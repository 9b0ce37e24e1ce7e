import { IconBuildingStore, IconCoins, IconHeartHandshake } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const section = sections.association;

export const memberBenefits: Topic = {
  trabalhador: [
    {
      path: 'assemat/vantagens',
      screen: () => import('../../../../features/member-benefits/web/own-benefits-screen.tsx'),
      permission: 'member-benefits.use',
      menu: {
        section,
        icon: IconHeartHandshake,
        label: text('Vantagens de sócio', "Member's advantages", 'Ventajas de socio'),
        onceUsed: 'member-benefits',
      },
    },
  ],
  assemat: [
    {
      path: 'convenios',
      screen: () => import('../../../../features/member-benefits/web/agreements-screen.tsx'),
      permission: 'member-benefits.manage',
      menu: { section, icon: IconBuildingStore, label: text('Convênios', 'Agreements', 'Convenios'), searchable: true },
    },
    {
      path: 'services',
      screen: () => import('../../../../features/member-benefits/web/services-screen.tsx'),
      permission: 'member-benefits.manage',
      menu: { section, icon: IconHeartHandshake, label: text('Serviços', 'Services', 'Servicios') },
    },
    {
      path: 'cashback',
      screen: () => import('../../../../features/member-benefits/web/cashback-screen.tsx'),
      permission: 'cashback.manage',
      menu: { section, icon: IconCoins, label: text('Cashback', 'Cashback', 'Cashback') },
    },
  ],
};

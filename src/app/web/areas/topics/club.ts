import { IconGift } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const place = {
  section: sections.association,
  icon: IconGift,
  label: text('Clube de vantagens', 'Advantage club', 'Club de ventajas'),
};

export const club: Topic = {
  trabalhador: [
    {
      path: 'clube',
      screen: () => import('../../../../features/club/web/club-screen.tsx'),
      permission: 'clubs.use',
      menu: { ...place, onceUsed: 'club' },
    },
  ],
  admin: [
    {
      path: 'clube',
      screen: () => import('../../../../features/club/web/manage-screen.tsx'),
      permission: 'clubs.manage',
      menu: place,
    },
  ],
};

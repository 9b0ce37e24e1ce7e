import { IconRosetteDiscountCheck } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

export const verification: Topic = {
  admin: [
    {
      path: 'selo',
      screen: () => import('../../../../features/seals/web/seal-screen.tsx'),
      permission: 'seal.view',
      menu: {
        section: sections.documents,
        icon: IconRosetteDiscountCheck,
        label: text('Selo e chaves', 'Seal and keys', 'Sello y claves'),
      },
    },
  ],
  public: [{ path: 'verificar', screen: () => import('../../../../features/verification/web/verify-screen.tsx') }],
};

import { IconChartLine } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

export const priceIndexes: Topic = {
  admin: [
    {
      path: 'indexes',
      screen: () => import('../../../../features/price-indexes/web/indexes-screen.tsx'),
      permission: 'price-indexes.view',
      menu: {
        section: sections.billing,
        onceUsed: 'billing',
        icon: IconChartLine,
        label: text('Índices', 'Indexes', 'Índices'),
      },
    },
  ],
};

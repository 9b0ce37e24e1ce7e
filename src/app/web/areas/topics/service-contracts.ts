import { IconContract, IconFilePlus, IconHistory } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const place = { section: sections.billing, onceUsed: 'billing' } as const;
const permission = 'service-contracts.view';

export const serviceContracts: Topic = {
  admin: [
    {
      path: 'contrato',
      screen: () => import('../../../../features/service-contracts/web/contracts-screen.tsx'),
      permission,
      menu: { ...place, icon: IconContract, label: text('Contratos', 'Contracts', 'Contratos') },
    },
    {
      path: 'contrato/$id',
      screen: () => import('../../../../features/service-contracts/web/contract-screen.tsx'),
      permission,
    },
    {
      path: 'additions',
      screen: () => import('../../../../features/service-contracts/web/addenda-screen.tsx'),
      permission,
      menu: { ...place, icon: IconFilePlus, label: text('Aditivos', 'Addenda', 'Adendas') },
    },
    {
      path: 'indexes-history',
      screen: () => import('../../../../features/service-contracts/web/adjustments-screen.tsx'),
      permission,
      menu: { ...place, icon: IconHistory, label: text('Reajustes', 'Adjustments', 'Reajustes') },
    },
  ],
};

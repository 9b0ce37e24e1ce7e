import { IconArrowsExchange, IconBuildingBank } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const integration: NonNullable<Topic['rh']> = [
  {
    path: 'integracao-itau',
    screen: () => import('../../../../features/banking/web/integration-screen.tsx'),
    permission: 'bank-returns.view',
    menu: {
      icon: IconArrowsExchange,
      label: text('Integração bancária', 'Bank integration', 'Integración bancaria'),
      section: sections.payments,
      searchable: true,
    },
  },
  {
    path: 'integracao-itau/retornos/$id',
    list: 'integracao-itau',
    screen: () => import('../../../../features/banking/web/return-screen.tsx'),
    permission: 'bank-returns.view',
  },
];

export const banking: Topic = {
  rh: integration,
  financeiro: [
    ...integration,
    {
      path: 'contas-pagamentos',
      screen: () => import('../../../../features/banking/web/accounts-screen.tsx'),
      permission: 'paying-accounts.view',
      menu: {
        icon: IconBuildingBank,
        label: text('Contas pagadoras', 'Paying accounts', 'Cuentas pagadoras'),
        section: sections.payments,
        searchable: true,
      },
    },
    {
      path: 'contas-pagamentos/$id',
      screen: () => import('../../../../features/banking/web/account-screen.tsx'),
      permission: 'paying-accounts.view',
    },
  ],
};

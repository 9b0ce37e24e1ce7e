import { IconArrowsExchange, IconBarcode, IconReceiptTax } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const section = sections.balances;
const permission = 'balances.view';

export const balances: Topic = {
  financeiro: [
    {
      path: 'p2p',
      screen: () => import('../../../../features/balances/web/transfers-screen.tsx'),
      permission,
      menu: {
        section,
        icon: IconArrowsExchange,
        label: text('Saldos e transferências', 'Balances and transfers', 'Saldos y transferencias'),
      },
    },
    { path: 'p2p/$id', screen: () => import('../../../../features/balances/web/statement-screen.tsx'), permission },
    {
      path: 'boletos',
      screen: () => import('../../finance/boletos-screen.tsx'),
      menu: {
        section,
        anyPermission: [permission, 'payments.view'],
        icon: IconBarcode,
        label: text('Boletos e Pix', 'Boletos and Pix', 'Boletos y Pix'),
      },
    },
    {
      path: 'cobranca',
      screen: () => import('../../../../features/balances/web/debts-screen.tsx'),
      permission,
      menu: { section, icon: IconReceiptTax, label: text('Cobrança', 'Amounts owed', 'Cobros') },
    },
  ],
};

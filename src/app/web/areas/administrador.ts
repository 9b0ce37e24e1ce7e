import { IconBarcode, IconCreditCard, IconFileExport, IconInbox, IconSettings, IconStack2 } from '@tabler/icons-react';
import { programmePrefix } from '../../../platform/web/navigation/paths.ts';
import { text } from '../../../rules/language.ts';
import { menu } from './menu.ts';
import type { AreaTable } from './route-table.ts';

const permission = 'card-programme.view';

/** The administrator's second table. Their notifications and account stay under `/admin`. */
export const administrador: AreaTable = {
  area: 'admin',
  prefix: programmePrefix,
  shell: 'staff',
  routes: [
    {
      path: 'inicio',
      screen: () => import('../../../features/card-programme/web/home-screen.tsx'),
      permission,
      menu: menu.home,
    },
    {
      path: 'solicitacoes-clientes',
      screen: () => import('../../../features/card-programme/web/customer-orders-screen.tsx'),
      permission,
      menu: {
        icon: IconInbox,
        label: text('Solicitações de clientes', "Customers' orders", 'Solicitudes de clientes'),
      },
    },
    {
      path: 'visualizar-solicitacao/$id',
      list: 'solicitacoes-clientes',
      screen: () => import('../../../features/card-programme/web/order-screen.tsx'),
      permission,
    },
    {
      path: 'emissor',
      screen: () => import('../../../features/card-programme/web/issuer-screen.tsx'),
      permission,
      menu: { icon: IconFileExport, label: text('Emissor', 'Issuer', 'Emisor') },
    },
    {
      path: 'controle-cartoes',
      screen: () => import('../../../features/card-programme/web/issued-cards-screen.tsx'),
      permission,
      menu: {
        icon: IconCreditCard,
        label: text('Controle de cartões', 'All cards', 'Control de tarjetas'),
        searchable: true,
      },
    },
    {
      path: 'visualizar-cartao/$id',
      list: 'controle-cartoes',
      screen: () => import('../../../features/cards/web/issued-card-screen.tsx'),
      permission,
    },
    {
      path: 'controle-faixas',
      screen: () => import('../../../features/card-programme/web/ranges-screen.tsx'),
      permission,
      menu: { icon: IconStack2, label: text('Faixas de cartões', 'Card ranges', 'Rangos de tarjetas') },
    },
    {
      path: 'visualizar-faixa/$id',
      list: 'controle-faixas',
      screen: () => import('../../../features/card-programme/web/range-screen.tsx'),
      permission,
    },
    {
      path: 'boletos',
      screen: () => import('../../../features/boletos/web/collection-screen.tsx'),
      permission: 'boletos.view',
      menu: { icon: IconBarcode, label: text('Boletos e Pix', 'Boletos and Pix', 'Boletos y Pix') },
    },
    {
      path: 'configuracoes',
      screen: () => import('../../../features/card-programme/web/terms-screen.tsx'),
      permission,
      menu: { icon: IconSettings, label: text('Configurações', 'Settings', 'Configuración') },
    },
  ],
};

import { IconCreditCard, IconCreditCardPay, IconPackage } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const place = { section: sections.balances, onceUsed: 'cards' } as const;
const permission = 'cards.view';

export const cards: Topic = {
  financeiro: [
    {
      path: 'vincular-cartoes',
      screen: () => import('../../../../features/cards/web/cards-screen.tsx'),
      permission,
      menu: { ...place, icon: IconCreditCard, label: text('Cartões', 'Cards', 'Tarjetas'), searchable: true },
    },
    {
      path: 'visualizar-cartao/$id',
      list: 'vincular-cartoes',
      screen: () => import('../../../../features/cards/web/card-screen.tsx'),
      permission,
    },
    {
      path: 'cargas',
      screen: () => import('../../../../features/cards/web/loads-screen.tsx'),
      permission,
      menu: { ...place, icon: IconCreditCardPay, label: text('Cargas', 'Loads', 'Cargas') },
    },
    {
      path: 'cargas/nova',
      screen: () => import('../../../../features/cards/web/new-load-screen.tsx'),
      permission: ['cards.view', 'cards.load', 'balances.view'],
    },
    { path: 'cargas/$id', screen: () => import('../../../../features/cards/web/load-screen.tsx'), permission },
    {
      path: 'pedidos-cartoes',
      screen: () => import('../../../../features/card-programme/web/own-orders-screen.tsx'),
      permission,
      menu: { ...place, icon: IconPackage, label: text('Pedidos de cartões', 'Card orders', 'Pedidos de tarjetas') },
    },
  ],
};
